#pragma once

#include "core/model/cells.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tileprobe {

/// How a grid lies in the world.
struct GridLayout {
    TileSize tile{32, 32};
    Cell origin;                ///< Column and row of the first cell.
    bool outside_solid = false; ///< What cells beyond the grid count as.

    friend bool operator==(const GridLayout&, const GridLayout&) = default;
};

/// A rectangle of solid and empty cells. Copies share their cells until one of them is changed, so
/// handing a copy to another thread costs nothing. Make and drop copies on the thread that edits.
class Grid {
public:
    Grid() : Grid({1, 1}, {}) {}
    /// An empty grid of `size` columns and rows. Throws InputError past a limit, before allocating.
    Grid(Pair<int> size, const GridLayout& layout);
    /// A grid drawn with `#` for solid and `.` for empty. Throws InputError for anything else.
    static Grid from_rows(const std::vector<std::string_view>& rows, const GridLayout& layout);

    Pair<int> size() const { return size_; }
    TileSize tile() const { return layout_.tile; }
    const GridLayout& layout() const { return layout_; }
    CellRange range() const;
    Box bounds() const { return range_box(range(), tile()); }

    /// `cells`, counted from the grid's first cell.
    CellRange from_origin(const CellRange& cells) const;

    bool contains(Cell cell) const {
        return offset(cell, Axis::x) < static_cast<unsigned>(size_.x) &&
               offset(cell, Axis::y) < static_cast<unsigned>(size_.y);
    }
    bool solid(Cell cell) const { return contains(cell) ? data_[index(cell)] != 0 : layout_.outside_solid; }

    /// The first solid cell of `cells`, in row order.
    std::optional<Cell> first_solid(const CellRange& cells) const {
        for (const Cell cell : cells) {
            if (solid(cell)) {
                return cell;
            }
        }
        return std::nullopt;
    }
    bool any_solid(const CellRange& cells) const {
        // Most boxes cover at most 2 × 2 cells, and reading the four corners needs no loop.
        const auto [left, right] = cells.cols;
        const auto [top, bottom] = cells.rows;
        if (!cells.empty() && right - left <= 1 && bottom - top <= 1 && contains({left, top}) &&
            contains({right, bottom})) {
            return (data_[index({left, top})] | data_[index({right, top})] | data_[index({left, bottom})] |
                    data_[index({right, bottom})]) != 0;
        }
        return first_solid(cells).has_value();
    }
    bool overlaps(const Box& box) const { return any_solid(cells_under(box, tile())); }
    std::size_t solid_count() const;

    /// One byte a cell, row by row: 1 for solid, 0 for empty.
    std::span<const std::uint8_t> cells() const { return *cells_; }
    std::string row_text(int row) const;

    /// Does nothing to a cell beyond the grid.
    void set(Cell cell, bool is_solid);
    /// Makes those of `cells` that both grids have the same as in `other`.
    void copy_from(const Grid& other, const CellRange& cells);
    void set_layout(const GridLayout& layout);
    /// The part of this grid that is `window`, with every cell keeping its coordinates. New cells are empty.
    Grid cropped(const CellRange& window) const;

    friend bool operator==(const Grid& a, const Grid& b);

private:
    void stop_sharing();
    unsigned offset(Cell cell, Axis axis) const {
        return static_cast<unsigned>(cell[axis]) - static_cast<unsigned>(layout_.origin[axis]);
    }
    std::size_t index(Cell cell) const {
        return offset(cell, Axis::y) * static_cast<unsigned>(size_.x) + offset(cell, Axis::x);
    }

    Pair<int> size_;
    GridLayout layout_;
    std::shared_ptr<std::vector<std::uint8_t>> cells_;
    std::uint8_t* data_ = nullptr; // cells_->data(), which saves a load in every look-up
};

/// Throws InputError if a grid of this size would be past the limits.
void check_grid_size(std::int64_t cols, std::int64_t rows);

} // namespace tileprobe

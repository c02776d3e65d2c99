#include "core/model/grid.hpp"

#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

void check_layout(Pair<int> size, const GridLayout& layout) {
    require_tile_size(layout.tile);
    for (const Axis axis : both_axes) {
        const double reach = std::floor(limits::coordinate / layout.tile[axis]);
        require_range(axis == Axis::x ? "origin column" : "origin row", layout.origin[axis], -reach,
                      reach - size[axis], "the grid must lie within ±1e9 px");
    }
}

} // namespace

void check_grid_size(std::int64_t cols, std::int64_t rows) {
    require_range("grid width", static_cast<double>(cols), 1, limits::grid_side, "cells");
    require_range("grid height", static_cast<double>(rows), 1, limits::grid_side, "cells");
    if (cols * rows > limits::grid_cells) {
        throw InputError("grid has {} × {} = {} cells, but the limit is {}", cols, rows, cols * rows,
                         limits::grid_cells);
    }
}

Grid::Grid(Pair<int> size, const GridLayout& layout) : size_(size), layout_(layout) {
    check_grid_size(size.x, size.y);
    check_layout(size, layout);
    cells_ = std::make_shared<std::vector<std::uint8_t>>(static_cast<std::size_t>(size.x) * size.y);
    data_ = cells_->data();
}

Grid Grid::from_rows(const std::vector<std::string_view>& rows, const GridLayout& layout) {
    if (rows.empty()) {
        throw InputError("grid has no rows; expected at least one, such as \"#..#\"");
    }
    const std::size_t width = rows.front().size();
    check_grid_size(static_cast<std::int64_t>(width), static_cast<std::int64_t>(rows.size()));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const std::size_t col = rows[row].find_first_not_of("#."); col != std::string_view::npos) {
            throw InputError("grid[{}] has {} at position {}; expected \"#\" (solid) or \".\" (empty)", row,
                             quote(first_characters(rows[row].substr(col), 1)), col);
        }
        if (rows[row].size() != width) {
            throw InputError("grid[{}] has {} cells; expected {}, like the first row", row, rows[row].size(),
                             width);
        }
    }
    Grid grid({static_cast<int>(width), static_cast<int>(rows.size())}, layout);
    std::uint8_t* out = grid.data_;
    for (const std::string_view row : rows) {
        out = std::transform(row.begin(), row.end(), out, [](char cell) { return cell == '#'; });
    }
    return grid;
}

CellRange Grid::range() const {
    const Cell first = layout_.origin;
    return {{first.col, first.col + size_.x - 1}, {first.row, first.row + size_.y - 1}};
}

CellRange Grid::from_origin(const CellRange& cells) const {
    const Cell first = layout_.origin;
    return {{cells.cols.first - first.col, cells.cols.last - first.col},
            {cells.rows.first - first.row, cells.rows.last - first.row}};
}

std::size_t Grid::solid_count() const {
    return static_cast<std::size_t>(std::count(cells_->begin(), cells_->end(), 1));
}

std::string Grid::row_text(int row) const {
    const std::uint8_t* first = data_ + index({layout_.origin.col, row});
    std::string text(size_.x, '.');
    std::transform(first, first + size_.x, text.begin(),
                   [](std::uint8_t cell) { return cell != 0 ? '#' : '.'; });
    return text;
}

void Grid::set(Cell cell, bool is_solid) {
    if (!contains(cell) || solid(cell) == is_solid) {
        return;
    }
    stop_sharing();
    data_[index(cell)] = static_cast<std::uint8_t>(is_solid);
}

void Grid::copy_from(const Grid& other, const CellRange& cells) {
    const CellRange both = intersection(cells, intersection(range(), other.range()));
    stop_sharing();
    for (int row = both.rows.first; row <= both.rows.last && !both.empty(); ++row) {
        const Cell first{both.cols.first, row};
        std::copy_n(other.data_ + other.index(first), both.cols.count(), data_ + index(first));
    }
}

void Grid::stop_sharing() {
    if (cells_.use_count() > 1) {
        cells_ = std::make_shared<std::vector<std::uint8_t>>(*cells_);
        data_ = cells_->data();
    }
}

void Grid::set_layout(const GridLayout& layout) {
    check_layout(size_, layout);
    layout_ = layout;
}

Grid Grid::cropped(const CellRange& window) const {
    Grid part({window.cols.count(), window.rows.count()},
              {tile(), {window.cols.first, window.rows.first}, layout_.outside_solid});
    part.copy_from(*this, window);
    return part;
}

bool operator==(const Grid& a, const Grid& b) {
    return a.size_ == b.size_ && a.layout_ == b.layout_ && (a.cells_ == b.cells_ || *a.cells_ == *b.cells_);
}

} // namespace tileprobe

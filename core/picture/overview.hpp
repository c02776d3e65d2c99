#pragma once

#include "core/model/grid.hpp"

namespace tileprobe {

/// A grid in blocks, for when a cell is too small to draw. One sample a block would lose thin walls.
class Overview {
public:
    /// The shade of a block that is all solid. One with any solid cell has at least a quarter of it.
    static constexpr std::uint8_t all_solid = 255;

    /// The smallest block, in powers of two, that is at least 1 wide and tall if a cell has this size.
    static Pair<int> block_for(Vec2 cell_size);

    /// Takes in the cells that have changed, or the whole grid if its size or the block is new. Returns the
    /// blocks that it computed.
    CellRange update(const Grid& grid, Pair<int> block, const CellRange& changed);

    Pair<int> block() const { return block_; }
    /// Columns and rows of blocks. Block (0, 0) starts at the grid's first cell.
    Pair<int> size() const { return size_; }
    /// Row by row.
    std::span<const std::uint8_t> shades() const { return shades_; }

private:
    void shade_row(const Grid& grid, int row, Span cols);

    Pair<int> grid_size_;
    Pair<int> block_;
    Pair<int> size_;
    std::vector<std::uint8_t> shades_;
};

} // namespace tileprobe

#include "core/picture/overview.hpp"

#include "core/model/limits.hpp"

#include <numeric>

namespace tileprobe {

Pair<int> Overview::block_for(Vec2 cell_size) {
    Pair<int> block{1, 1};
    for (const Axis axis : both_axes) {
        while (block[axis] * cell_size[axis] < 1 && block[axis] < limits::grid_side) {
            block[axis] *= 2;
        }
    }
    return block;
}

CellRange Overview::update(const Grid& grid, Pair<int> block, const CellRange& changed) {
    CellRange cells = intersection(changed, grid.range());
    if (grid.size() != grid_size_ || block != block_) {
        grid_size_ = grid.size();
        block_ = block;
        size_ = (grid_size_ + block - Pair<int>{1, 1}) / block;
        shades_.resize(static_cast<std::size_t>(size_.x) * size_.y);
        cells = grid.range();
    }
    if (cells.empty()) {
        return {};
    }
    CellRange blocks = grid.from_origin(cells);
    for (const Axis axis : both_axes) {
        blocks[axis] = {blocks[axis].first / block[axis], blocks[axis].last / block[axis]};
    }
    for (int row = blocks.rows.first; row <= blocks.rows.last; ++row) {
        shade_row(grid, row, blocks.cols);
    }
    return blocks;
}

void Overview::shade_row(const Grid& grid, int row, Span cols) {
    const Pair<int> first = Pair<int>{cols.first, row} * block_;
    const Pair<int> extent = least(Pair<int>{cols.count(), 1} * block_, grid_size_ - first);

    std::vector<int> solids(extent.x); // in each column of cells
    for (int y = first.y; y < first.y + extent.y; ++y) {
        const std::uint8_t* cells = &grid.cells()[static_cast<std::size_t>(y) * grid_size_.x + first.x];
        std::transform(solids.begin(), solids.end(), cells, solids.begin(),
                       [](int sum, std::uint8_t kind) { return sum + (kind != 0 ? 1 : 0); });
    }

    std::uint8_t* shade = &shades_[static_cast<std::size_t>(row) * size_.x + cols.first];
    for (int x = 0; x < extent.x; x += block_.x) {
        const int width = std::min(block_.x, extent.x - x);
        const double share = std::accumulate(solids.begin() + x, solids.begin() + x + width, 0) /
                             static_cast<double>(width * extent.y);
        // The fourth root sets a thin wall off from both open air and a few scattered cells.
        *shade++ = share == 0
                       ? 0
                       : static_cast<std::uint8_t>(all_solid * std::max(0.25, std::sqrt(std::sqrt(share))));
    }
}

} // namespace tileprobe

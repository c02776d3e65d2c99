#pragma once

#include "core/model/grid.hpp"

namespace tileprobe {

/// The grid as an algorithm sees it. Every look-up is counted, and reported to the tracer.
template <class Tracer>
class Tiles {
public:
    Tiles(const Grid& grid, Tracer& tracer) : grid_(grid), tracer_(tracer) {}

    TileSize size() const { return grid_.tile(); }
    const Grid& grid() const { return grid_; }

    bool solid(Cell cell) {
        ++reads_;
        tracer_.read(cell);
        return grid_.solid(cell);
    }

    /// Looks up every one of `cells`.
    bool any_solid(const CellRange& cells) {
        reads_ += cells.cols.count() * cells.rows.count();
        for (const Cell cell : watched() ? cells : CellRange{}) {
            tracer_.read(cell);
        }
        return grid_.any_solid(cells);
    }

    /// A look-up by code that has no bounds check. In a real game, one beyond the grid is a crash.
    bool solid_unchecked(Cell cell) {
        if (!grid_.contains(cell)) [[unlikely]] {
            out_of_bounds_ = out_of_bounds_.value_or(cell);
        }
        return solid(cell);
    }

    /// Whether a trace is taking down each look-up. While none is, an algorithm that reads millions of cells
    /// may skip() those that can change nothing. They still count.
    bool watched() const { return tracer_.wants_reads(); }
    void skip(std::uint32_t reads) {
        if (reads > 0) {
            reads_ += reads;
            tracer_.skipped_reads();
        }
    }

    std::uint32_t reads() const { return reads_; }
    std::optional<Cell> out_of_bounds() const { return out_of_bounds_; }

private:
    const Grid& grid_;
    Tracer& tracer_;
    std::uint32_t reads_ = 0;
    std::optional<Cell> out_of_bounds_;
};

} // namespace tileprobe

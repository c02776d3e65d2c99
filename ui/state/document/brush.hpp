#pragma once

// Which cells each painting tool covers.

#include "core/model/grid.hpp"

namespace tileprobe {

/// Neighbouring cells of one row.
struct CellRun {
    int row = 0;
    Span cols;

    CellRange range() const { return {cols, {row, row}}; }
};

using CellRuns = std::vector<CellRun>;

/// A line whose cells share sides, so that no box can slip through it. Only the part in `within` is kept.
CellRuns line_cells(Cell from, Cell to, const CellRange& within);
CellRuns rectangle_cells(Cell a, Cell b, const CellRange& within);
/// The cells that are joined to `seed` by sides, and are of its kind.
CellRuns region_cells(const Grid& grid, Cell seed);

} // namespace tileprobe

#include "ui/state/document/brush.hpp"

namespace tileprobe {

CellRuns line_cells(Cell from, Cell to, const CellRange& within) {
    const CellRange bounds = intersection(range_between(from, to), within);
    CellRuns runs;
    for (int row = bounds.rows.first; row <= bounds.rows.last; ++row) {
        Span cols = bounds.cols;
        if (from.row != to.row) {
            // Where the line enters and leaves this row. The next row starts where this one ends.
            const auto column_at = [&](double y) {
                const double along =
                    std::clamp((y - from.row) / (static_cast<double>(to.row) - from.row), 0.0, 1.0);
                return floor_to_int(from.col + along * (static_cast<double>(to.col) - from.col) + 0.5);
            };
            cols =
                intersection(range_between({column_at(row - 0.5), row}, {column_at(row + 0.5), row}), bounds)
                    .cols;
        }
        if (!cols.empty()) {
            runs.push_back({row, cols});
        }
    }
    return runs;
}

CellRuns rectangle_cells(Cell a, Cell b, const CellRange& within) {
    const CellRange bounds = intersection(range_between(a, b), within);
    CellRuns runs;
    for (int row = bounds.rows.first; row <= bounds.rows.last && !bounds.empty(); ++row) {
        runs.push_back({row, bounds.cols});
    }
    return runs;
}

CellRuns region_cells(const Grid& grid, Cell seed) {
    const CellKind kind = grid.kind(seed);
    Grid left = grid; // Cells that are taken are flipped in this copy, so that they are not taken twice.
    const auto wanted = [&](Cell cell) { return left.contains(cell) && left.kind(cell) == kind; };

    CellRuns runs;
    const auto take_run_at = [&](Cell cell) {
        CellRun run{cell.row, {cell.col, cell.col}};
        while (wanted({run.cols.first - 1, run.row})) {
            --run.cols.first;
        }
        while (wanted({run.cols.last + 1, run.row})) {
            ++run.cols.last;
        }
        for (const Cell taken : run.range()) {
            left.set(taken, kind == CellKind::empty);
        }
        runs.push_back(run);
    };

    if (wanted(seed)) {
        take_run_at(seed);
    }
    for (std::size_t done = 0; done != runs.size();) {
        const CellRun run = runs[done++];
        for (const Cell cell : CellRange{run.cols, {run.row - 1, run.row + 1}}) {
            if (wanted(cell)) {
                take_run_at(cell);
            }
        }
    }
    return runs;
}

} // namespace tileprobe

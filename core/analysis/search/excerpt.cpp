#include "core/analysis/search/excerpt.hpp"

namespace tileprobe {

Scene excerpt(const Run& run, int first, int last) {
    const Scene& whole = run.scene();
    const LaneRun& leader = run.lanes().front();
    Scene scene;
    scene.grid = whole.grid;
    scene.lockstep = whole.lockstep;
    scene.tolerance = whole.tolerance;
    scene.box = {run.request(0, first).value().box.pos, run.schedule().size_at(first - 1)};

    for (int frame = first; frame <= last; ++frame) {
        const Request request = run.request(0, frame).value();
        Move move{.delta = request.move};
        for (const Axis axis : both_axes) {
            if (request.box.size[axis] != run.schedule().size_at(frame - 1)[axis]) {
                move.size[axis] = request.box.size[axis];
            }
        }
        if (frame > first && request.box.pos != leader.frame(frame - 1)->to) {
            move.from = request.box.pos;
        }
        const bool replayed = !leader.lane.traits().steerable || !run.lanes().back().lane.traits().steerable;
        if (replayed) {
            move.recorded = request.recorded.value().to;
        }
        if (!scene.moves.empty() && move == Move{.delta = scene.moves.back().delta}) {
            ++scene.moves.back().frames;
        } else {
            scene.moves.push_back(std::move(move));
        }
    }
    return scene;
}

CellRange cells_visited(const Run& run, int first, int last) {
    const TileSize tile = run.scene().grid.tile();
    CellRange cells;
    for (std::size_t lane = 0; lane < run.lanes().size(); ++lane) {
        for (int frame = first; frame <= last; ++frame) {
            if (const std::optional<Request> request = run.request(lane, frame)) {
                cells = hull(cells, cells_between(request->box, request->box.pos + request->move, tile));
                if (const FrameRecord* record = run.lanes()[lane].frame(frame)) {
                    cells = hull(cells, cells_under(request->box.at(record->to), tile));
                }
            }
        }
    }
    return cells;
}

Grid window_of(const Grid& grid, const CellRange& window) {
    Grid part({window.cols.count(), window.rows.count()},
              {grid.tile(), {window.cols.first, window.rows.first}});
    for (const Cell cell : window) {
        part.set(cell, grid.solid(cell));
    }
    return part;
}

CellRange with_margin(const CellRange& cells, int margin) {
    return {{cells.cols.first - margin, cells.cols.last + margin},
            {cells.rows.first - margin, cells.rows.last + margin}};
}

} // namespace tileprobe

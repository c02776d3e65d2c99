#include "core/picture/rulers.hpp"

#include "core/model/limits.hpp"

namespace tileprobe {
namespace {

double number_width(Span span, const Metrics& metrics) {
    return metrics.character.x *
           static_cast<double>(std::max(std::to_string(span.first).size(), std::to_string(span.last).size()));
}

/// The least of 1, 2, 5, 10, 20… cells that spans `room` pixels.
int ruler_stride(double cell, double room) {
    for (int power = 1;; power *= 10) {
        for (const int stride : {power, 2 * power, 5 * power}) {
            if (stride * cell >= room || stride >= 100'000'000) {
                return stride;
            }
        }
    }
}

} // namespace

CellRange cells_in(const View& view, TileSize tile) {
    const Box world = view.world();
    return range_between(cell_at(held_in_world(world.pos), tile), cell_at(held_in_world(world.end()), tile));
}

Box inside_rulers(const View& view, const Metrics& metrics, TileSize tile) {
    const double left = std::round(number_width(cells_in(view, tile).rows, metrics) + 6 * metrics.unit);
    return box_between(view.screen.pos + Vec2{std::max(left, metrics.ruler()), metrics.ruler()},
                       view.screen.end());
}

void draw_rulers(Painter& painter, TileSize tile, const Palette& palette) {
    const View& view = painter.view();
    const Metrics& metrics = painter.metrics();
    const Box inside = inside_rulers(view, metrics, tile);
    const Vec2 thickness = inside.pos - view.screen.pos;
    const CellRange cells = cells_in(view, tile);

    for (const Axis axis : both_axes) {
        painter.add(
            FillMark{{view.screen.pos, oriented(axis, view.screen.size[axis], thickness[other(axis)])},
                     palette.ruler});
    }
    for (const Axis axis : both_axes) {
        const double extent = axis == Axis::x ? number_width(cells.cols, metrics) : metrics.character.y;
        const int stride = ruler_stride(tile[axis] * view.camera.zoom, extent + 10 * metrics.unit);
        for (int index = cells[axis].first / stride * stride; index <= cells[axis].last; index += stride) {
            const Box shown = intersection(view.to_screen(cell_box(cell_on(axis, index, 0), tile)), inside);
            const double start = shown.centre()[axis] - extent / 2;
            if (shown.size[axis] > 0 && start >= inside.pos[axis] && start + extent <= inside.end()[axis]) {
                const Box place{oriented(axis, start, view.screen.pos[other(axis)]),
                                oriented(axis, extent, thickness[other(axis)])};
                painter.add(TextMark{place, std::to_string(index), palette.quiet_text});
            }
        }
    }
}

} // namespace tileprobe

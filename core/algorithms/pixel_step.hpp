#pragma once

// Whole-pixel movement with a remainder: walk one pixel at a time, and stop before the first that collides.

#include "core/algorithms/options.hpp"
#include "core/algorithms/tiles.hpp"

namespace tileprobe {

template <class Real, class Say>
struct PixelStep {
    static bool move_x(Rect<Real>& box, Real dx, const auto& tiles, const Options& /*options*/, auto& trace) {
        const Real target = box.x + dx;
        const int goal = floor_to_int(target);
        int pixel = floor_to_int(box.x);
        trace(Say::planned, box, dx, target, pixel, goal);

        const int step = goal > pixel ? 1 : -1;
        for (bool first = true; pixel != goal; first = false) {
            const Rect<Real> next{Real(pixel + step), Real(floor_to_int(box.y)), box.w, box.h};
            trace(Say::tried, next);

            // A whole box that was free one pixel ago can only meet something with its leading edge.
            const Span all = covered(next.x, next.w, tiles.w);
            const int lead = step > 0 ? all.last : all.first;
            const Span rows = covered(next.y, next.h, tiles.h);
            if (any_solid(first ? all : Span{lead, lead}, rows, tiles)) {
                box.x = Real(pixel);
                trace(Say::ended, box, true);
                return true;
            }
            pixel += step;
            trace(Say::advanced, next);

            if (!first && !tiles.watched()) { // Only for speed: a game needs none of this.
                const int alike = pixels_alike(pixel, goal, box.w, tiles.w);
                pixel += step * alike;
                tiles.skip(alike * rows.count());
            }
        }
        box.x = target;
        trace(Say::ended, box, false);
        return false;
    }

    /// In the order of the grid's own rows, whichever way the box is going.
    static bool any_solid(Span cols, Span rows, const auto& tiles) {
        for (const Cell cell : range_on(tiles.axis, cols, rows)) {
            if (tiles.solid(cell[tiles.axis], cell[other(tiles.axis)])) {
                return true;
            }
        }
        return false;
    }

    /// How many more pixels toward `goal` would read the same column as `pixel` did.
    static int pixels_alike(int pixel, int goal, Real w, int tile_w) {
        const auto column_after = [&](int count) {
            return goal > pixel ? last_covered(Real(pixel + count), w, tile_w)
                                : first_covered(Real(pixel - count), tile_w);
        };
        const int col = column_after(0);
        int count = 0;
        for (int leap = tile_w / 2; leap > 0; leap /= 2) {
            if (count + leap <= std::abs(goal - pixel) && column_after(count + leap) == col) {
                count += leap;
            }
        }
        return count;
    }
};

} // namespace tileprobe

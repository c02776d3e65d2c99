#pragma once

// The floor/ceil trick, from Kirill Poletaev's "Tile based game tutorial using Haxe and OpenFL: Part 5"
// (haxecoder.com, 2014). It computes what that does, bit for bit. Its bugs are on show here: do not mend
// them.

#include "core/algorithms/options.hpp"
#include "core/algorithms/tiles.hpp"

namespace tileprobe {

template <class Real, class Say>
struct GridProbe {
    static bool move_x(Rect<Real>& box, Real dx, const auto& tiles, const Options& /*options*/, auto& trace) {
        const Real from = box.x;
        box.x += dx;
        trace(Say::moved, from, dx, box, tiles.grid().tile());

        // The tutorial has an `if` for each way. Standing still counts as going down, and as going left.
        const bool right = tiles.axis == Axis::y ? dx >= 0 : dx > 0;
        trace(Say::tested, true, dx, right);
        if (!right) {
            trace(Say::tested, false, dx, true);
        }
        const bool hit = probe(box, dx, right, tiles, trace);

        // So a hit on the right, which zeroes dx, is followed by the left check in the same frame.
        const bool left_too = tiles.axis == Axis::x && hit && right;
        if (right) {
            trace(Say::tested, false, dx, left_too);
        }
        if (left_too) {
            probe(box, dx, false, tiles, trace);
        }
        return hit;
    }

    /// Reads the two cells on the right or the left of the box, which is taken to be exactly one tile.
    static bool probe(Rect<Real>& box, Real& dx, bool right, const auto& tiles, auto& trace) {
        const Real gx = box.x / Real(tiles.w);
        const Real gy = box.y / Real(tiles.h);
        trace(Say::divided, right, box, gx, gy, tiles.grid().tile());

        const int col = floor_or_ceil(gx, right);
        trace(Say::chose_column, right, gx, gy, col, tiles.grid().tile());

        bool hit = false;
#pragma GCC unroll 2
        for (int lower = 0; lower <= 1; ++lower) {
            const int row = lower == 1 ? ceil_to_int(gy) : floor_to_int(gy);
            trace(Say::chose_row, right, lower == 1, gx, gy, row, tiles.grid().tile());

            if (tiles.solid_unchecked(col, row, lower == 1 ? "ceil read" : "floor read")) {
                const Real x = Real(right ? col - 1 : col + 1) * Real(tiles.w);
                trace(Say::snapped, right, lower == 1, col, row, tiles.grid().tile(), box, x);
                box.x = x;
                dx = 0;
                trace(Say::zeroed, right, lower == 1);
                hit = true;
            }
        }
        return hit;
    }
};

} // namespace tileprobe

#pragma once

#include "core/algorithms/resolver.hpp"
#include "core/model/world.hpp"

namespace tileprobe {

/// For code that only says where the box ended: the axes on which it was stopped, at least `margin` short.
/// Less than a screen pixel with nothing ahead is only rounding.
inline Pair<bool> seems_blocked(const Grid& grid, const Request& request, Vec2 to, double margin) {
    Pair<bool> blocked = fell_short(request, to, margin);
    const Pair<bool> far_short = fell_short(request, to, request.tolerance);
    for (const Axis axis : both_axes) {
        if (blocked[axis] && !far_short[axis]) {
            const Box ahead = request.box.at(
                to + oriented(axis, std::copysign(request.tolerance, request.move[axis]), 0.0));
            blocked[axis] = false;
            // The other axis may have moved before this one, or after it.
            const Box way =
                hull(ahead, ahead.at(oriented(axis, ahead.pos[axis], request.box.pos[other(axis)])));
            World(grid, request.frame).for_each_part(way, When::after, [&](const Part& part) {
                blocked[axis] = blocked[axis] || nearest_face(part, way).distance < 0;
            });
        }
    }
    return blocked;
}

} // namespace tileprobe

#pragma once

// What the options that all algorithms share do round an algorithm's own arithmetic.

#include "core/algorithms/narration/steps.hpp"
#include "core/algorithms/options.hpp"

namespace tileprobe {

/// Calls `move_once` with equal parts of `move`. Returns the axes on which it was stopped.
template <class Real, class Tracer, class MoveOnce>
Pair<bool> in_parts(Pair<Real> move, int parts, Tracer& trace, const MoveOnce& move_once) {
    Pair<bool> blocked;
    if (parts > 1) {
        move = move / static_cast<Real>(parts);
    }
    for (int part = 1; part <= parts; ++part) {
        if (parts > 1) {
            trace(steps::started_part, part, parts, move);
        }
        const Pair<bool> hit = move_once(move);
        blocked = {blocked.x || (hit.x && move.x != 0), blocked.y || (hit.y && move.y != 0)};
        move = {blocked.x ? 0 : move.x, blocked.y ? 0 : move.y};
    }
    return blocked;
}

/// The position that the frame returns, for a box that has come to `end`.
template <class Tracer>
Vec2 returned(Vec2 end, Pair<bool> blocked, const Options& options, Tracer& trace) {
    const bool truncates = options[numbers_option] == Numbers::whole;
    const Vec2 to = truncates ? Vec2(end.as<int>()) : end;
    if (truncates) {
        trace(steps::truncated, end, to);
    }
    trace(steps::returned, to, blocked);
    return to;
}

} // namespace tileprobe

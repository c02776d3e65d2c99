#pragma once

// Code that `platformer` runs only to imitate a common mistake.

#include "core/algorithms/shapes.hpp"

namespace tileprobe {

template <class Say>
struct PlatformerMistakes {
    /// Stands the box on any top that it overlaps, wherever it came from.
    static bool snap_up(Box& box, auto& shapes, auto& trace) {
        const Box from = box;
        shapes.for_each_part(from, [&](const Part& part) {
            if (part.one_way && shapes.tops == Tops::hold &&
                nearest_face(part, box).distance < -hair_for(box)) {
                box.pos.y = part.bounds().pos.y - box.size.y;
            }
        });
        trace(Say::snapped_up, from, box);
        return box != from;
    }

    /// Takes the tile at the top of a slope for a wall, as code does that stands the box on its bottom
    /// centre.
    static bool meets_crest(const Box& box, double dx, auto& shapes, auto& trace) {
        const Vec2 down = shapes.feeler(box);
        const Box lowered = box.at(box.pos + down);
        bool on_slope = false;
        bool met = false;
        shapes.for_each_part(lowered.grown(down.y), [&](const Part& part) {
            const bool is_ahead = (part.bounds().centre().x - box.centre().x) * dx > 0;
            if (!part.shape->slopes.empty()) {
                on_slope = on_slope || nearest_face(part, box).distance < down.y;
            } else if (is_ahead && !part.one_way) {
                met = met || impact_on(part, lowered, {std::copysign(down.y, dx), 0});
            }
        });
        const bool stuck =
            met && on_slope && !shapes.cast({{box.centre().x, box.pos.y}, {down.y, box.size.y}}, down);
        trace(Say::met_crest, box, dx, stuck);
        return stuck;
    }
};

} // namespace tileprobe

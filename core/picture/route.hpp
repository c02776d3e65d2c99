#pragma once

// A whole run, laid over its level.

#include "core/analysis/run.hpp"
#include "core/picture/painter.hpp"

namespace tileprobe {

/// Where a fault or a piece of advice is in the level.
struct Pin {
    int frame = 0;
    Vec2 place; ///< On the screen.
    bool is_fault = true;
};

/// Those in view, the worst of each group first, without any that an earlier one would hide.
std::vector<Pin> pins_in_view(const Run& run, std::size_t lane, const View& view, double spacing);

/// A faint dot wherever the box has been.
void draw_route(Painter& painter, const Run& run, std::size_t lane, Colour colour);

/// The frame that ends with the box's centre nearest to `point`, within `reach`. Of several, the one nearest
/// in time to `now`.
std::optional<int> frame_ending_at(const Run& run, std::size_t lane, Vec2 point, double reach, int now);

} // namespace tileprobe

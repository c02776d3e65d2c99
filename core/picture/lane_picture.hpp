#pragma once

#include "core/model/overlays.hpp"
#include "core/picture/drawing.hpp"
#include "core/picture/frame_view.hpp"
#include "core/picture/view.hpp"

namespace tileprobe {

struct PictureStyle {
    const Palette& palette;
    Metrics metrics;
    Overlays overlays;
};

/// One lane at one step: the current step on top of the frame's earlier ones, with labels and rulers.
/// The grid itself is not in it, as the canvas draws that with a shader.
Drawing draw_lane(const FrameView& frame, std::size_t lane, int step, const View& view,
                  const PictureStyle& style);

} // namespace tileprobe

#pragma once

#include "core/io/figure/figure_sheet.hpp"

namespace tileprobe {

struct AnimationCel {
    Svg picture;
    Svg trail;
};

/// The work of animated_svg(), a frame at a time. It refers to the run, which must outlive it.
class AnimationMaker {
public:
    AnimationMaker(const Run& run, FigureOptions options, int first_frame);
    AnimationMaker(const AnimationMaker&) = delete;
    AnimationMaker& operator=(const AnimationMaker&) = delete;

    /// Returns false once there is nothing left to do. After LanePending, it goes on from where it was.
    bool advance(Patience patience = Patience::waits);
    Animation animation() const;

private:
    const Run& run_;
    FigureOptions options_;
    bool has_trail_;
    Span frames_;
    std::optional<FigureSheet> sheet_; // empty if there are no frames
    int measured_ = 0;                 // All frames are measured before the first is drawn.
    std::vector<AnimationCel> cels_;
    std::size_t bytes_ = 0;
};

} // namespace tileprobe

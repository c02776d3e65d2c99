#pragma once

#include "core/picture/frame_view.hpp"

namespace tileprobe {

/// A place in a run. Frame 0 is only used when there are no frames.
struct Moment {
    int frame = 1;
    int step = 0;

    friend bool operator==(const Moment&, const Moment&) = default;
};

struct PlaySpeed {
    std::string_view title;
    double per_second = 0;
    bool by_steps = false;
};

inline constexpr std::array<PlaySpeed, 8> play_speeds{{{"1 step/s", 1, true},
                                                       {"3 steps/s", 3, true},
                                                       {"10 steps/s", 10, true},
                                                       {"2 frames/s", 2},
                                                       {"8 frames/s", 8},
                                                       {"30 frames/s", 30},
                                                       {"60 frames/s", 60},
                                                       {"600 frames/s", 600}}};

/// The moment on screen, and how it moves. `view` is always the view of the current frame.
class Playback {
public:
    Moment moment() const { return moment_; }
    bool playing() const { return playing_; }

    /// Pauses there. Going to a frame shows all of it unless a step is given.
    void go_to(int frame, int step = last_step);
    void step_forward(const FrameView& view);
    void step_back(const FrameView& view);
    /// A frame that is only partly shown is finished first.
    void next_frame(const FrameView& view);
    void previous_frame();

    /// At the end of the run, playing starts again from its beginning.
    void toggle(const FrameView& view);
    /// Plays the rest of this frame step by step, and pauses at its end.
    void walk_through_frame();
    void advance(double seconds, const FrameView& view);
    /// Brings the moment back within a run of this length.
    void fit(int frame_count);

    std::size_t speed = 4; ///< An index into play_speeds.

private:
    bool at_end(const FrameView& view) const;

    Moment moment_;
    bool playing_ = false;
    bool walking_ = false;
    double owed_ = 0; // the part of a step or frame that has been waited for
};

} // namespace tileprobe

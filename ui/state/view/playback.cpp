#include "ui/state/view/playback.hpp"

namespace tileprobe {

void Playback::go_to(int frame, int step) {
    moment_ = {frame, step};
    playing_ = false;
}

void Playback::step_forward(const FrameView& view) {
    if (moment_.step < view.step_count()) {
        go_to(moment_.frame, moment_.step + 1);
    } else if (!at_end(view)) {
        go_to(moment_.frame + 1, 0);
    }
}

void Playback::step_back(const FrameView& view) {
    const int step = std::min(moment_.step, view.step_count());
    if (step > 0) {
        go_to(moment_.frame, step - 1);
    } else if (moment_.frame > 1) {
        go_to(moment_.frame - 1);
    }
}

void Playback::next_frame(const FrameView& view) {
    go_to(moment_.step < view.step_count() || at_end(view) ? moment_.frame : moment_.frame + 1);
}

void Playback::previous_frame() {
    go_to(std::max(1, moment_.frame - 1), moment_.frame > 1 ? last_step : 0);
}

void Playback::toggle(const FrameView& view) {
    playing_ = !playing_ && view.run().frame_count() > 0;
    walking_ = false;
    owed_ = 0;
    if (playing_ && at_end(view)) {
        moment_ = {1, 0};
    }
}

void Playback::walk_through_frame() {
    playing_ = walking_ = true;
    owed_ = 0;
}

void Playback::advance(double seconds, const FrameView& view) {
    if (!playing_) {
        return;
    }
    const PlaySpeed& pace = play_speeds.at(walking_ ? 1 : speed);
    owed_ += seconds * pace.per_second;
    const int due = floor_to_int(owed_);
    owed_ -= due;
    if (due == 0) {
        return;
    }
    if (at_end(view) || (walking_ && moment_.step >= view.step_count())) {
        playing_ = false;
        return;
    }
    if (pace.by_steps) {
        step_forward(view);
    } else {
        next_frame(view);
        moment_.frame = std::min(moment_.frame + due - 1, view.run().frame_count());
    }
    playing_ = true;
}

void Playback::fit(int frame_count) {
    moment_.frame = std::min(std::max(moment_.frame, 1), frame_count);
    playing_ = playing_ && frame_count > 0;
}

bool Playback::at_end(const FrameView& view) const {
    return moment_.frame >= view.run().frame_count() && moment_.step >= view.step_count();
}

} // namespace tileprobe

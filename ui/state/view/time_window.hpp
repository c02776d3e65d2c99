#pragma once

#include "core/model/cells.hpp"

#include <utility>

namespace tileprobe {

/// The frames that the timeline and the plots show.
class TimeWindow {
public:
    /// Of a run of this length.
    Span frames(int frame_count) const {
        const int count = length_ ? std::min(frame_count, static_cast<int>(*length_)) : frame_count;
        const int first = std::clamp(static_cast<int>(std::lround(first_)), 1, frame_count - count + 1);
        return {first, first + count - 1};
    }

    /// What is at `place`, from 0 at the left to 1 at the right, stays there.
    void zoom(double factor, double place, int frame_count) {
        constexpr double fewest = 12;
        const Span old = frames(frame_count);
        const double length = std::max(fewest, length_.value_or(frame_count) / factor);
        first_ = old.first + place * (old.count() - length);
        length_ = length < frame_count ? std::optional(length) : std::nullopt;
    }

    /// By this share of its length.
    void pan(double share, int frame_count) {
        first_ = frames(frame_count).first + share * frames(frame_count).count();
    }

    /// Brings the frame into view, unless it is the one that was followed last.
    void follow(int frame, int frame_count) {
        if (const Span now = frames(frame_count);
            std::exchange(followed_, frame) != frame && !now.contains(frame)) {
            first_ = frame - now.count() / 2.0;
        }
    }

private:
    double first_ = 1;
    std::optional<double> length_; // unless it is the whole run
    int followed_ = 0;
};

} // namespace tileprobe

#pragma once

#include "core/analysis/frame_report.hpp"

#include <limits>

namespace tileprobe {

/// Step 0 is the start of a frame, and step N is after its Nth. A lane with fewer steps waits at its last.
inline constexpr int last_step = std::numeric_limits<int>::max();

/// One frame of every lane of a run, traced. It refers to the run, which must outlive it.
class FrameView {
public:
    /// Frame 0, or one that the run has not reached, has no reports.
    FrameView(const Run& run, int frame);

    const Run& run() const { return *run_; }
    int frame() const { return frame_; }
    /// Null if the lane never got to this frame.
    const FrameReport* report(std::size_t lane) const { return reports_[lane] ? &*reports_[lane] : nullptr; }

    /// How many steps the lane with the most has.
    int step_count() const;
    int step_count(std::size_t lane) const;
    /// The step that a lane is at, or null at the start of the frame.
    const Step* step(std::size_t lane, int step) const;
    /// Where a lane's box is at a step.
    Box box(std::size_t lane, int step) const;
    /// Whether the lane's box has made its last move, so that its findings can be shown.
    bool settled(std::size_t lane, int step) const;

    /// The part of the scene in which this frame happens, in all lanes.
    Box action() const;

private:
    const Run* run_;
    int frame_;
    std::vector<std::optional<FrameReport>> reports_;
};

/// "Ends this frame at (136, 76), 8 px right of lane A." or the message of the lane's main finding.
std::string outcome_sentence(const FrameView& view, std::size_t lane);

/// For each line of the listing, the last of the first `step` steps that ran it, or null.
std::vector<const Step*> lines_run(const Trace& trace, int step);

} // namespace tileprobe

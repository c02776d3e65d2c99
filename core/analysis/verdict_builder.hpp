#pragma once

#include "core/analysis/referee.hpp"

namespace tileprobe {

/// Gathers a frame's findings, in the order in which they are looked for.
class VerdictBuilder {
public:
    VerdictBuilder(const Outcome& outcome, double tolerance) : tolerance_(tolerance) {
        if (outcome.out_of_bounds) {
            add(Kind::out_of_bounds, tolerance);
        }
    }

    /// It is a fault if it is large enough, and of a kind that can be.
    void add(Kind kind, double size) { add(kind, size, size >= tolerance_ && about(kind).rank > 0); }

    /// Returns whether the box's place is sound enough for the other kinds to be looked for.
    bool add_place(double start_depth, double end_depth, double outside_reach) {
        add(Kind::started_inside, start_depth);
        add(Kind::embedded, end_depth);
        add(Kind::teleported, outside_reach - start_depth);
        return std::max({start_depth, end_depth, outside_reach - start_depth}) < tolerance_;
    }

    /// A slow snag is still a snag, so notes add up. Resting just short of a wall is none, so that needs a
    /// gap.
    void add_shortfall(double size, double gap, double sum_so_far) {
        if (noise_floor(tolerance_) <= size && size < tolerance_ && gap >= tolerance_) {
            verdict.shortfall_sum = sum_so_far + size;
        }
        add(Kind::stopped_short, size, std::max(size, verdict.shortfall_sum) >= tolerance_);
    }

    Verdict verdict;

private:
    void add(Kind kind, double size, bool is_fault) {
        if (size >= noise_floor(tolerance_)) {
            verdict.sizes[kind] = size;
            (is_fault ? verdict.faults : verdict.notes).add(kind);
        }
    }

    double tolerance_;
};

} // namespace tileprobe

#pragma once

// The referee judges by geometry alone. It never asks what another algorithm would have done,
// because correct algorithms often disagree about diagonal moves.

#include "core/algorithms/resolver.hpp"
#include "core/analysis/kind.hpp"

namespace tileprobe {

struct Verdict {
    KindSet faults;
    KindSet notes;
    PerKind<double> sizes;
    /// The stopped-short notes in a row so far, this one included; 0 if this frame has none.
    double shortfall_sum = 0;
};

/// Judges one frame. `shortfall_sum` is the field of that name in the verdict on the frame before.
/// `outcome.to` must be within the world.
Verdict judge(const Grid& grid, const Request& request, const Outcome& outcome, double tolerance = 1,
              double shortfall_sum = 0);

} // namespace tileprobe

#pragma once

#include "core/analysis/run.hpp"

namespace tileprobe {

/// A lane that plays a faulty frame without a fault. It says nothing about other frames.
struct Cure {
    Lane lane;
    std::string change; ///< "substeps=2" for a changed option, or the name of another algorithm.
};

/// Plays the frame again with each single option changed (for a count, the least that is enough), and then
/// with each other algorithm. Empty if the frame has no fault.
std::vector<Cure> find_cures(const Run& run, std::size_t lane, int frame);

} // namespace tileprobe

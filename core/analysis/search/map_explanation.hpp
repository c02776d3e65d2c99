#pragma once

#include "core/analysis/search/failure_map.hpp"

namespace tileprobe {

/// What happens from a sample's start, in a sentence or two. A map keeps only colours, so the lanes are asked
/// again; if that gives another colour, this says so instead. `rival` is what to call the map's `against`.
std::string explain_sample(const FailureMap& map, Pair<int> sample, std::string_view rival);

} // namespace tileprobe

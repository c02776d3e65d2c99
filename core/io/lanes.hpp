#pragma once

#include "core/algorithms/lane.hpp"
#include "core/io/files.hpp"

namespace tileprobe {

bool is_script_name(std::string_view lane);

/// The lane called `name`. A script's path is taken relative to `folder`. Throws InputError.
Lane open_lane(std::string_view name, const Path& folder);

/// The lanes of a scene, with the position of a bad one in the error.
std::vector<Lane> open_lanes(const std::vector<std::string>& names, const Path& folder = {});

} // namespace tileprobe

#pragma once

#include "core/algorithms/lane.hpp"
#include "core/io/bytes/files.hpp"

namespace tileprobe {

/// The lane called `name`. A script's path is taken relative to `folder`. Throws InputError.
Lane open_lane(std::string_view name, const Path& folder);

/// The file that the lane's code is in, or an empty path.
Path lane_file(std::string_view name, const Path& folder);

/// The lanes of a scene, with the position of a bad one in the error.
std::vector<Lane> open_lanes(const std::vector<std::string>& names, const Path& folder = {});

/// Rewrites the script paths among `lanes`, which are relative to the folder `from`, so that they name the
/// same files from the folder `to`. An empty path is the working folder. Absolute paths stay as they are.
void rebase_scripts(std::vector<std::string>& lanes, const Path& from, const Path& to);

} // namespace tileprobe

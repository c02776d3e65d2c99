#pragma once

// A lane's state as a JSON object, which is how files and other processes have it.

#include "core/io/bytes/json_reader.hpp"
#include "core/model/lane_state.hpp"

namespace tileprobe {

/// Throws InputError for what is no object, or is past the limit.
LaneState read_state(const JsonField& field);
std::string state_json(const LaneState& state);

} // namespace tileprobe

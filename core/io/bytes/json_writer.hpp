#pragma once

// Machine output: members stay in the order in which they are written.

#include "core/model/cells.hpp"

#include <nlohmann/json.hpp>

namespace tileprobe {

using JsonOut = nlohmann::ordered_json;

/// A whole number is written without ".0", and one that is not finite as null.
JsonOut json_of(double number);
JsonOut json_of(Vec2 pair);
JsonOut json_of(Cell cell);
JsonOut json_of(const Box& box);

/// On one line. Bytes that are not UTF-8 are replaced.
std::string json_line(const JsonOut& value);

} // namespace tileprobe

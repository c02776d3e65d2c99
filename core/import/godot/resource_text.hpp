#pragma once

// The text of Godot's .tscn and .tres files.

#include "core/io/bytes/json_reader.hpp"

namespace tileprobe {

/// A `[kind name=value …]` line, and the `name = value` lines under it. Values are as in JSON, but
/// `Vector2(1, 2)` is `["Vector2", 1, 2]`.
struct GodotSection {
    std::string kind;
    Json header = Json::object();
    Json properties = Json::object();
};

/// Throws InputError with the line and the cause.
std::vector<GodotSection> parse_godot_text(std::string_view text);

} // namespace tileprobe

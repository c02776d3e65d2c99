#pragma once

// The rows of a recording, in the game's own coordinates.

#include "core/model/geometry.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tileprobe {

struct LogRow {
    int line = 0;
    Vec2 from;
    Vec2 move;
    std::optional<Vec2> size;
    std::optional<Vec2> to;
    bool starts_run = false; ///< It is the first row, or the header came again before it.
};

struct LogTable {
    std::vector<LogRow> rows;
    std::vector<std::string> warnings;
    std::vector<std::string> remarks;
};

/// Whether one of the first lines names the columns of a recording.
bool has_log_header(std::string_view text);

/// Throws InputError with the line and the cause.
LogTable read_log_table(std::string_view text);

} // namespace tileprobe

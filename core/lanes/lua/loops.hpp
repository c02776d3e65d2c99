#pragma once

#include "core/model/cells.hpp"

#include <string_view>
#include <vector>

namespace tileprobe {

/// The lines, counted from 1, of each `for`, `while`, `repeat` and backward `goto` in Lua source.
std::vector<Span> lua_loops(std::string_view source);

} // namespace tileprobe

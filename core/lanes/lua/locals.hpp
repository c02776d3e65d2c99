#pragma once

#include "core/trace/trace.hpp"

struct lua_State;
struct lua_Debug;

namespace tileprobe {

/// The local variables of the function that a hook was called for. A small table gives one value for each
/// field, such as `box.x`. Runs none of the script's code, and allocates nothing in Lua.
std::vector<Value> read_locals(lua_State* lua, const lua_Debug& frame);

/// Those of `now` that are new, or differ from what they were `before`.
std::vector<Value> changed_locals(const std::vector<Value>& before, const std::vector<Value>& now);

} // namespace tileprobe

#pragma once

#include "core/lanes/script_recorder.hpp"

struct lua_State;
struct lua_Debug;

namespace tileprobe {

/// Those of the function that a hook was called for. Runs none of the script's code, and allocates nothing in
/// Lua.
Variables read_variables(lua_State* lua, lua_Debug& frame);

} // namespace tileprobe

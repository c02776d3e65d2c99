#pragma once

struct lua_State;

namespace tileprobe {

/// Gives a sandbox's state the part of Lua's standard library that reaches nothing outside it, in a form that
/// cannot run for long and gives the same results every time.
void open_script_library(lua_State* lua);

} // namespace tileprobe

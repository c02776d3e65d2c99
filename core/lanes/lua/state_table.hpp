#pragma once

// A lane's state as a Lua table.

#include "core/io/bytes/json_reader.hpp"

struct lua_State;

namespace tileprobe {

/// Pushes the value. It holds nothing that has a destructor, so Lua may jump out of it.
void push_json(lua_State* lua, const Json& value);

/// The table on top of the stack, as an object. Allocates nothing in Lua, and throws InputError, naming the
/// field, for what a state cannot hold.
Json state_table_json(lua_State* lua);

} // namespace tileprobe

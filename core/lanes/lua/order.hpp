#pragma once

// Lua seeds its hash tables and its sorting from the clock. These take the place of what depends on that.

struct lua_State;

namespace tileprobe {

/// `next` and `pairs`: list indices in rising order, and then the other keys sorted.
int ordered_next(lua_State* lua);
int ordered_pairs(lua_State* lua);
/// `table.sort`.
int stable_sort(lua_State* lua);

} // namespace tileprobe

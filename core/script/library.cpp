#include "core/script/library.hpp"

#include "core/script/sandbox.hpp"

#include <lua.hpp>

namespace tileprobe {
namespace {

// No hook fires inside a library function. So each one that can loop for long is charged before it starts.

void charge(lua_State* lua, double instructions) {
    Sandbox::spend(lua, static_cast<std::int64_t>(std::clamp(instructions, 0.0, 1e15)));
}

/// Charges what `cost` makes of the arguments, and goes on to the original function, which is the upvalue.
template <double (*cost)(lua_State*)>
int charged(lua_State* lua) {
    charge(lua, cost(lua));
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

double number_argument(lua_State* lua, int index, double otherwise) {
    return lua_isnoneornil(lua, index) ? otherwise : static_cast<double>(luaL_checkinteger(lua, index));
}

std::string_view string_argument(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* const text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

/// Reaching one item can take thousands of steps, down a chain of __index tables.
double item_cost(lua_State* lua, int index) {
    if (lua_getmetatable(lua, index) == 0) {
        return 1;
    }
    lua_pop(lua, 1);
    return 50;
}

double list_length(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    // A __len could give one length to us and another to the function.
    luaL_argcheck(lua, luaL_getmetafield(lua, 1, "__len") == LUA_TNIL, 1,
                  "a table with __len is not allowed here");
    return static_cast<double>(lua_rawlen(lua, 1));
}

/// The cost of visiting items `first` to `last`. Their difference can be lost to rounding when both are huge.
double items_cost(lua_State* lua, double first, double last) {
    return (last - first + 1 + std::abs(first) * 1e-15) * item_cost(lua, 1);
}

double rep_cost(lua_State* lua) {
    return number_argument(lua, 2, 0);
}

double insert_cost(lua_State* lua) {
    const double length = list_length(lua);
    return lua_gettop(lua) < 3 ? 1 : items_cost(lua, number_argument(lua, 2, 1), length);
}

double remove_cost(lua_State* lua) {
    const double length = list_length(lua);
    return items_cost(lua, number_argument(lua, 2, length), length);
}

double concat_cost(lua_State* lua) {
    return items_cost(lua, number_argument(lua, 3, 1), number_argument(lua, 4, list_length(lua)));
}

double unpack_cost(lua_State* lua) {
    return items_cost(lua, number_argument(lua, 2, 1), number_argument(lua, 3, list_length(lua)));
}

double move_cost(lua_State* lua) {
    return items_cost(lua, number_argument(lua, 2, 1), number_argument(lua, 3, 0)) *
           (lua_istable(lua, 5) ? item_cost(lua, 5) : 1);
}

/// The most that backtracking can try: every way to share the text among the start and the repetitions.
double pattern_cost(lua_State* lua) {
    const auto length = static_cast<double>(string_argument(lua, 1).size());
    const std::string_view pattern = string_argument(lua, 2);
    double tries = length + 1;
    double repetitions = 1;
    bool scans = false;
    for (std::size_t at = 1; at < pattern.size(); ++at) {
        const char letter = pattern[at];
        const bool is_escaped = pattern[at - 1] == '%' && (at < 2 || pattern[at - 2] != '%');
        if (!is_escaped && (letter == '*' || letter == '+' || letter == '-')) {
            ++repetitions;
            tries *= (length + repetitions) / repetitions;
        } else if (!is_escaped && letter == '?') {
            tries *= 2;
        }
        scans = scans || (pattern[at - 1] == '%' && (letter == 'b' || (letter >= '1' && letter <= '9')));
    }
    const auto replacement = static_cast<double>(lua_type(lua, 3) == LUA_TSTRING ? lua_rawlen(lua, 3) : 0);
    constexpr double steps_per_instruction = 8;
    return (tries * static_cast<double>(pattern.size()) * (scans ? length + 1 : 1) +
            (length + 1) * replacement) /
           steps_per_instruction;
}

// Lua seeds its hash tables, its sorting and its random numbers from the clock. These take their place.

/// List indices come first, so that walking a list is quick.
int key_rank(lua_State* lua, int index) {
    return lua_isinteger(lua, index) != 0 && lua_tointeger(lua, index) > 0 ? -1 : lua_type(lua, index);
}

bool key_precedes(lua_State* lua, int a, int b) {
    if (key_rank(lua, a) != key_rank(lua, b)) {
        return key_rank(lua, a) < key_rank(lua, b);
    }
    switch (lua_type(lua, a)) {
    case LUA_TNUMBER: return lua_compare(lua, a, b, LUA_OPLT) != 0;
    case LUA_TSTRING: return string_argument(lua, a) < string_argument(lua, b);
    case LUA_TBOOLEAN: return lua_toboolean(lua, a) < lua_toboolean(lua, b);
    default:
        return std::less<>()(lua_topointer(lua, a), lua_topointer(lua, b)); // The order they were made in.
    }
}

int ordered_next(lua_State* lua) {
    constexpr int table = 1;
    constexpr int previous = 2;
    constexpr int best = 3;
    constexpr int key = 4;
    luaL_checktype(lua, table, LUA_TTABLE);
    lua_settop(lua, previous);
    const bool is_first = lua_isnil(lua, previous);
    if (is_first || (key_rank(lua, previous) < 0 && lua_tointeger(lua, previous) < LUA_MAXINTEGER)) {
        lua_pushinteger(lua, lua_tointeger(lua, previous) + 1);
        if (lua_rawgeti(lua, table, lua_tointeger(lua, best)) != LUA_TNIL) {
            return 2;
        }
        lua_settop(lua, previous);
    }
    lua_settop(lua, key);
    while (lua_next(lua, table) != 0) {
        lua_pop(lua, 1);
        Sandbox::spend(lua, 1);
        if ((is_first || key_precedes(lua, previous, key)) &&
            (lua_isnil(lua, best) || key_precedes(lua, key, best))) {
            lua_copy(lua, key, best);
        }
    }
    lua_pushvalue(lua, best);
    return lua_rawget(lua, table) == LUA_TNIL ? 1 : 2;
}

int ordered_pairs(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushcfunction(lua, ordered_next);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/// Whether item `a` of the list goes before item `b`. The list and the comparison are the arguments of sort.
bool item_precedes(lua_State* lua, lua_Integer a, lua_Integer b) {
    Sandbox::spend(lua, 1);
    const int top = lua_gettop(lua);
    lua_pushvalue(lua, 2);
    lua_geti(lua, 1, a);
    lua_geti(lua, 1, b);
    const bool has_comparison = !lua_isnil(lua, 2);
    if (has_comparison) {
        lua_call(lua, 2, 1);
    }
    const int answer = has_comparison ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, top);
    return answer != 0;
}

/// Sorts the items from `first` up to `end`, with the third value on the stack as a scratch table.
void merge_sort(lua_State* lua, lua_Integer first, lua_Integer end) {
    if (end - first < 2) {
        return;
    }
    const lua_Integer middle = first + (end - first) / 2;
    merge_sort(lua, first, middle);
    merge_sort(lua, middle, end);
    for (lua_Integer left = first, right = middle, out = 1; left < middle || right < end; ++out) {
        const bool takes_right = left == middle || (right < end && item_precedes(lua, right, left));
        lua_geti(lua, 1, takes_right ? right++ : left++);
        lua_rawseti(lua, 3, out);
    }
    for (lua_Integer index = first; index < end; ++index) {
        lua_rawgeti(lua, 3, index - first + 1);
        lua_seti(lua, 1, index);
    }
}

int stable_sort(lua_State* lua) {
    const double length = list_length(lua);
    charge(lua, length);
    luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    lua_settop(lua, 2);
    lua_newtable(lua);
    merge_sort(lua, 1, static_cast<lua_Integer>(length) + 1);
    return 0;
}

int fixed_randomseed(lua_State* lua) {
    if (lua_gettop(lua) == 0) {
        lua_pushinteger(lua, 0);
    }
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

/// Opens a library, and changes some of its functions. Each new one has the old one as its upvalue, and a
/// null one removes it.
void open_changed(lua_State* lua, const luaL_Reg& library, std::initializer_list<luaL_Reg> changes) {
    luaL_requiref(lua, library.name, library.func, 1);
    for (const luaL_Reg& change : changes) {
        if (change.func == nullptr) {
            lua_pushnil(lua);
        } else {
            lua_getfield(lua, -1, change.name);
            lua_pushcclosure(lua, change.func, 1);
        }
        lua_setfield(lua, -2, change.name);
    }
}

} // namespace

void open_script_library(lua_State* lua) {
    const int top = lua_gettop(lua);
    open_changed(lua, {LUA_GNAME, luaopen_base},
                 {{"dofile"},
                  {"loadfile"},
                  {"load"},
                  {"collectgarbage"},
                  {"warn"},
                  {"print"},
                  {"next", ordered_next},
                  {"pairs", ordered_pairs}});
    open_changed(lua, {LUA_STRLIBNAME, luaopen_string},
                 {{"dump"},
                  {"rep", charged<rep_cost>},
                  {"find", charged<pattern_cost>},
                  {"match", charged<pattern_cost>},
                  {"gmatch", charged<pattern_cost>},
                  {"gsub", charged<pattern_cost>}});
    open_changed(lua, {LUA_TABLIBNAME, luaopen_table},
                 {{"insert", charged<insert_cost>},
                  {"remove", charged<remove_cost>},
                  {"concat", charged<concat_cost>},
                  {"unpack", charged<unpack_cost>},
                  {"move", charged<move_cost>},
                  {"sort", stable_sort}});
    open_changed(lua, {LUA_MATHLIBNAME, luaopen_math}, {{"randomseed", fixed_randomseed}});
    lua_getfield(lua, -1, "randomseed");
    lua_call(lua, 0, 0);
    lua_settop(lua, top);
}

} // namespace tileprobe

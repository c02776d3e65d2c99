#include "core/lanes/lua/locals.hpp"

#include "core/model/text.hpp"

#include <lua.hpp>

namespace tileprobe {
namespace {

/// The value on top of the stack.
Value top_value(lua_State* lua, std::string name) {
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN: return {std::move(name), lua_toboolean(lua, -1) != 0};
    case LUA_TNUMBER: return {std::move(name), lua_tonumber(lua, -1)};
    case LUA_TSTRING: return {std::move(name), quote(lua_tostring(lua, -1))};
    default: return {std::move(name), std::string(luaL_typename(lua, -1))};
    }
}

/// The name of the field whose key is under the top of the stack. Empty for a key that has no short spelling.
std::string field_name(lua_State* lua, std::string_view table) {
    if (lua_isinteger(lua, -2) != 0) {
        return fmt::format("{}[{}]", table, lua_tointeger(lua, -2));
    }
    return lua_type(lua, -2) == LUA_TSTRING
               ? fmt::format("{}.{}", table, printable(first_characters(lua_tostring(lua, -2), 40)))
               : "";
}

/// The fields of the table on top of the stack. None if it is too large to show.
std::vector<Value> table_fields(lua_State* lua, std::string_view table) {
    constexpr int most_fields = 8;
    std::vector<Value> fields;
    int seen = 0;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (++seen > most_fields) {
            lua_pop(lua, 2);
            return {};
        }
        if (std::string name = field_name(lua, table); !name.empty() && !lua_isfunction(lua, -1)) {
            fields.push_back(top_value(lua, std::move(name)));
        }
    }
    // By name, but the fields of a box come first, in the order in which a box is written.
    const auto order = [&](const Value& field) {
        const std::string_view key = std::string_view(field.name).substr(table.size());
        return std::pair(key.size() == 2 ? std::string_view("xywh").find(key[1]) : std::string_view::npos,
                         key);
    };
    std::sort(fields.begin(), fields.end(),
              [&](const Value& a, const Value& b) { return order(a) < order(b); });
    return fields;
}

bool is_same_local(const Value& a, const Value& b) {
    const auto is_nan = [](const Value& value) {
        const double* const number = std::get_if<double>(&value.content);
        return number != nullptr && std::isnan(*number);
    };
    return a.name == b.name && (a.content == b.content || (is_nan(a) && is_nan(b)));
}

} // namespace

std::vector<Value> read_locals(lua_State* lua, const lua_Debug& frame) {
    constexpr std::size_t most_locals = 200;
    std::vector<Value> locals;
    for (int slot = 1; locals.size() < most_locals; ++slot) {
        const char* const name = lua_getlocal(lua, &frame, slot);
        if (name == nullptr) {
            break;
        }
        if (name[0] != '(') { // Lua's own temporaries are named like "(for state)".
            const std::string short_name(first_characters(name, 40));
            std::vector<Value> fields =
                lua_istable(lua, -1) ? table_fields(lua, short_name) : std::vector<Value>{};
            if (fields.empty()) {
                fields.push_back(top_value(lua, short_name));
            }
            std::move(fields.begin(), fields.end(), std::back_inserter(locals));
        }
        lua_pop(lua, 1);
    }
    return locals;
}

std::vector<Value> changed_locals(const std::vector<Value>& before, const std::vector<Value>& now) {
    // Most locals keep their place. Matching the others by name alone would miss one that shadows another.
    const auto rest = std::mismatch(before.begin(), before.end(), now.begin(), now.end(), is_same_local);
    std::vector<Value> changed;
    std::copy_if(rest.second, now.end(), std::back_inserter(changed), [&](const Value& local) {
        return std::none_of(rest.first, before.end(),
                            [&](const Value& old) { return is_same_local(old, local); });
    });
    return changed;
}

} // namespace tileprobe

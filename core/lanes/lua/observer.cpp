#include "core/lanes/lua/observer.hpp"

#include "core/lanes/lua/variables.hpp"

#include <lua.hpp>

namespace tileprobe {
namespace {

const void* hooked_function(lua_State* lua, lua_Debug& event) {
    lua_getinfo(lua, "f", &event);
    const void* const function = lua_topointer(lua, -1);
    lua_pop(lua, 1);
    return function;
}

} // namespace

void LuaObserver::observe(lua_State* lua, lua_Debug& event, ScriptRecorder& recorder) {
    if (event.event == LUA_HOOKLINE) {
        recorder.is_full() ? recorder.skip(event.currentline)
                           : recorder.reach(event.currentline, read_variables(lua, event));
        return;
    }
    if (recorder.is_full()) {
        return;
    }
    const void* const function = hooked_function(lua, event);
    if (event.event != LUA_HOOKRET) {
        lua_getinfo(lua, "nS", &event);
        const bool is_tail_call = event.event == LUA_HOOKTAILCALL && !calls_.empty();
        if (event.linedefined > 0) {
            const char* const unnamed = calls_.size() == 1 ? "move" : "a function";
            recorder.enter(event.name != nullptr ? event.name : unnamed, event.linedefined,
                           read_variables(lua, event), is_tail_call);
        }
        (is_tail_call ? calls_.back() : calls_.emplace_back()) = {function, event.linedefined > 0};
        return;
    }
    // An error that pcall caught leaves calls above its own, which never return.
    while (!calls_.empty()) {
        const Call ended = calls_.back();
        calls_.pop_back();
        if (ended.is_script) {
            ended.function == function ? recorder.leave(read_variables(lua, event)) : recorder.unwind();
        }
        if (ended.function == function) {
            return;
        }
    }
}

} // namespace tileprobe

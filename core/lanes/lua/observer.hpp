#pragma once

#include "core/lanes/script_recorder.hpp"

struct lua_State;
struct lua_Debug;

namespace tileprobe {

/// Tells a recorder what the events of Lua's hook mean.
class LuaObserver {
public:
    /// Takes a call, line or return event.
    void observe(lua_State* lua, lua_Debug& event, ScriptRecorder& recorder);

private:
    struct Call {
        const void* function = nullptr;
        bool is_script = false;
    };

    std::vector<Call> calls_; // The first is the sandbox's own function, which calls move.
};

} // namespace tileprobe

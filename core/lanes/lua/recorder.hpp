#pragma once

#include "core/algorithms/resolver.hpp"
#include "core/trace/tracer.hpp"

struct lua_State;
struct lua_Debug;

namespace tileprobe {

/// Turns one call of a script into steps. A line becomes a step when it is over, since only then is it known
/// what it changed; a line that calls one of the script's functions is split in two around that call.
class ScriptRecorder {
public:
    /// `trace` already has the listing.
    ScriptRecorder(Trace& trace, const Request& request) : trace_(trace), position_(request.box.pos) {}

    /// Takes a call, line or return event of Lua's hook.
    void observe(lua_State* lua, lua_Debug& event);

    void read(const Grid& grid, Cell cell);
    void add_note(std::string_view text);
    void add_load_note(int line, std::string_view text);
    void add_rect(const Box& box, std::string_view label);

    void finish(const Outcome& outcome);
    /// Ends the trace with a step on the line that failed, even if it is full.
    void fail(int line, std::string_view cause);

private:
    struct Frame {
        const void* function = nullptr;
        bool is_script = false;
        std::string name;
        int depth = 0; ///< How many of the frames up to this one are the script's.
        int line = 0;
        bool line_has_step = false;
        std::vector<Value> locals;
    };

    /// What has happened since the last step.
    struct Events {
        std::vector<Shape> shapes;
        std::string notes;
        std::size_t reads = 0;
        std::size_t solid_reads = 0;
        Cell last_read;
        Flow flow = Flow::onward;
    };

    bool is_full() const { return trace_.steps.size() >= limits::trace_steps; }
    bool may_draw() { return !is_full() && shapes_++ < limits::trace_reads; }
    bool repeats(int from, int to) const;
    int depth() const { return frames_.empty() ? 0 : frames_.back().depth; }
    void enter(lua_State* lua, lua_Debug& event);
    void leave(lua_State* lua, lua_Debug& event);
    void end_line(Frame& frame, std::vector<Value> locals, std::string_view ending);
    void add_step(int line, std::vector<Value> changed, std::string_view ending);
    std::optional<Vec2> follow_box(const std::vector<Value>& changed);

    Trace& trace_;
    std::vector<Frame> frames_; ///< The first is the sandbox's own function, which calls move.
    int last_line_ = 1;
    Events events_;
    std::size_t shapes_ = 0;
    Vec2 position_;
    bool met_solid_ = false; // in the last step that read any cell
};

} // namespace tileprobe

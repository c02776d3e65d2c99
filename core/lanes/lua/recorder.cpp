#include "core/lanes/lua/recorder.hpp"

#include "core/algorithms/narration/steps.hpp"
#include "core/lanes/lua/locals.hpp"
#include "core/model/scene.hpp"

#include <lua.hpp>

#include <utility>

namespace tileprobe {
namespace {

constexpr std::size_t longest_notes = 1000;

const void* hooked_function(lua_State* lua, lua_Debug& event) {
    lua_getinfo(lua, "f", &event);
    const void* const function = lua_topointer(lua, -1);
    lua_pop(lua, 1);
    return function;
}

void add_sentence(std::string& text, std::string_view sentence) {
    text += text.empty() || sentence.empty() ? "" : " ";
    text += sentence;
}

/// "Sets x, y and col."
std::string setting_sentence(const std::vector<Value>& changed) {
    if (changed.size() > 4) {
        return fmt::format("Sets {} values.", changed.size());
    }
    const std::vector<std::string_view> names = names_of(changed);
    return names.empty() ? "" : fmt::format("Sets {}.", joined_with_and({names.begin(), names.end()}));
}

} // namespace

void ScriptRecorder::observe(lua_State* lua, lua_Debug& event) {
    if (event.event == LUA_HOOKLINE) {
        last_line_ = event.currentline;
    }
    if (is_full()) {
        trace_.steps_left_out += event.event == LUA_HOOKLINE ? 1 : 0;
    } else if (event.event == LUA_HOOKRET) {
        leave(lua, event);
    } else if (event.event != LUA_HOOKLINE) {
        enter(lua, event);
    } else if (!frames_.empty()) {
        Frame& frame = frames_.back();
        end_line(frame, read_locals(lua, event), "");
        events_.flow = repeats(frame.line, event.currentline) ? Flow::repeats : Flow::onward;
        frame.line = event.currentline;
        frame.line_has_step = false;
    }
}

/// Whether going from one line to the other starts a loop again. A statement on several lines goes back too.
bool ScriptRecorder::repeats(int from, int to) const {
    for (int head = std::min(to, static_cast<int>(trace_.listing.size())); head >= 1 && to <= from; --head) {
        const Span loop{head, head + trace_.listing[head - 1].loop.lines - 1};
        if (loop.contains(from)) {
            return to == loop.first || from == loop.last;
        }
    }
    return false;
}

void ScriptRecorder::enter(lua_State* lua, lua_Debug& event) {
    lua_getinfo(lua, "nS", &event);
    Frame frame{.function = hooked_function(lua, event), .is_script = event.linedefined > 0};
    const bool replaces_caller = event.event == LUA_HOOKTAILCALL && !frames_.empty();
    frame.depth = depth() + (frame.is_script ? 1 : 0) - (replaces_caller ? 1 : 0);
    if (frame.is_script) {
        const std::string_view unnamed = frames_.size() == 1 ? "move" : "a function";
        frame.name = printable(first_characters(event.name != nullptr ? event.name : unnamed, 40));
        const auto caller =
            std::find_if(frames_.rbegin(), frames_.rend(), [](const Frame& each) { return each.is_script; });
        if (caller != frames_.rend()) {
            add_step(caller->line, {}, fmt::format("Calls {}.", frame.name));
            caller->line_has_step = true;
        }
        frame.line = event.linedefined;
        frame.line_has_step = true;
        frame.locals = read_locals(lua, event);
        Step start{.text = fmt::format("Starts {}.", frame.name),
                   .line = frame.line,
                   .flow = Flow::calls,
                   .depth = frame.depth};
        std::copy_if(frame.locals.begin(), frame.locals.end(), std::back_inserter(start.values),
                     [](const Value& value) { return !value.name.starts_with("grid."); });
        start.work = values_text(start);
        RecordingTracer{trace_}([&] { return std::move(start); });
    }
    if (replaces_caller) {
        frames_.pop_back();
    }
    frames_.push_back(std::move(frame));
}

void ScriptRecorder::leave(lua_State* lua, lua_Debug& event) {
    // An error that pcall caught leaves frames above its own, which never return.
    const void* const function = hooked_function(lua, event);
    while (!frames_.empty() && frames_.back().function != function) {
        if (frames_.back().is_script) {
            add_step(frames_.back().line, {}, "An error ends this function.");
        }
        frames_.pop_back();
    }
    if (frames_.empty()) {
        return;
    }
    if (Frame& frame = frames_.back(); frame.is_script) {
        const bool ends_move = frames_.size() == 2; // Under it is only the sandbox's own function.
        frame.line_has_step = ends_move;            // finish() adds that step.
        end_line(frame, read_locals(lua, event), ends_move ? "" : "Returns.");
        last_line_ = frame.line;
    }
    frames_.pop_back();
}

void ScriptRecorder::end_line(Frame& frame, std::vector<Value> locals, std::string_view ending) {
    std::vector<Value> changed = changed_locals(frame.locals, locals);
    frame.locals = std::move(locals);
    if (!frame.line_has_step || !changed.empty() || !events_.shapes.empty() || !events_.notes.empty()) {
        add_step(frame.line, std::move(changed), ending);
    }
}

void ScriptRecorder::add_step(int line, std::vector<Value> changed, std::string_view ending) {
    Events events = std::exchange(events_, {});
    Step step{.values = std::move(changed),
              .shapes = std::move(events.shapes),
              .line = line,
              .flow = events.flow,
              .depth = depth()};
    if (events.reads == 1) {
        step.text =
            fmt::format("Cell {} is {}.", events.last_read, events.solid_reads == 1 ? "solid" : "empty");
    } else if (events.reads > 1) {
        step.text = fmt::format("Reads {} cells, {} solid.", events.reads, events.solid_reads);
    }
    add_sentence(step.text, setting_sentence(step.values));
    add_sentence(step.text, events.notes);
    add_sentence(step.text, ending);
    if (step.text.empty()) {
        step.text = "No local changes.";
    }
    step.work = values_text(step);
    step.moves_box_to = follow_box(step.values);
    met_solid_ = events.reads > 0 ? events.solid_reads > 0 : met_solid_;
    step.decides = step.moves_box_to && std::exchange(met_solid_, false);
    RecordingTracer{trace_}([&] { return std::move(step); });
}

/// In `move` itself, locals called x and y are taken to be the box's position, like box.x and box.y.
std::optional<Vec2> ScriptRecorder::follow_box(const std::vector<Value>& changed) {
    if (frames_.size() != 2 || frames_.back().name != "move") {
        return std::nullopt;
    }
    Vec2 position = position_;
    for (const Value& value : changed) {
        const double* const number = std::get_if<double>(&value.content);
        const std::string_view name =
            std::string_view(value.name).substr(value.name.starts_with("box.") ? 4 : 0);
        if (number != nullptr && (name == "x" || name == "y")) {
            position[name == "x" ? Axis::x : Axis::y] = *number;
        }
    }
    if (position == position_ || !within_world(position)) {
        return std::nullopt;
    }
    return position_ = position;
}

void ScriptRecorder::read(const Grid& grid, Cell cell) {
    RecordingTracer(trace_).read(cell);
    ++events_.reads;
    events_.solid_reads += grid.solid(cell) ? 1 : 0;
    events_.last_read = cell;
    if (may_draw()) {
        events_.shapes.push_back(steps::cell_shape(grid, cell, grid.solid(cell)));
    }
}

void ScriptRecorder::add_note(std::string_view text) {
    if (events_.notes.size() < longest_notes) {
        add_sentence(events_.notes, "Note: " + printable(text));
    }
}

void ScriptRecorder::add_load_note(int line, std::string_view text) {
    add_note(text);
    add_step(line, {}, "");
}

void ScriptRecorder::add_rect(const Box& box, std::string_view label) {
    if (within_world(box.pos) && within_world(box.end()) && may_draw()) {
        events_.shapes.push_back(
            rect_shape(Role::note, box_between(box.pos, box.end()), printable(first_characters(label, 60))));
    }
}

void ScriptRecorder::finish(const Outcome& outcome) {
    Step step = steps::returned(outcome.to, outcome.blocked);
    step.at = {};
    step.line = last_line_;
    step.flow = events_.flow;
    step.depth = 1;
    RecordingTracer{trace_}([&] { return std::move(step); });
}

void ScriptRecorder::fail(int line, std::string_view cause) {
    if (is_full()) {
        trace_.steps.pop_back();
        ++trace_.steps_left_out;
        events_ = {};
    }
    add_step(line, {}, fmt::format("The script stops here: {}", cause));
}

} // namespace tileprobe

#include "core/algorithms/replay.hpp"

#include "core/algorithms/blocked.hpp"
#include "core/algorithms/narration/steps.hpp"
#include "core/trace/tracer.hpp"

namespace tileprobe {
namespace {

Step asked_for(const Request& request) {
    const Box tentative = request.box.at(request.box.pos + request.move);
    return {.at = {"", "ask"},
            .text = fmt::format("The game asked to move by {}, which would end at {}.", request.move,
                                tentative.pos),
            .work = fmt::format("{}", tentative.pos),
            .values = {{"target", tentative.pos}},
            .shapes = {rect_shape(Role::tentative, tentative)}};
}

Step logged(Vec2 to, std::optional<bool> ground) {
    return {.at = {"", "log"},
            .text = fmt::format("The log says that the box ended at {}{}.", to,
                                !ground   ? ""
                                : *ground ? ", on the ground"
                                          : ", in the air"),
            .work = fmt::format("{}", to),
            .values = {{"x", to.x}, {"y", to.y}},
            .moves_box_to = to};
}

} // namespace

Outcome Replay::resolve(const Grid& grid, const Request& request) const {
    const Recorded& recorded = request.recorded.value();
    return {.to = recorded.to,
            .blocked = seems_blocked(grid, request, recorded.to, recorded.noise_floor),
            .ground = recorded.ground};
}

Outcome Replay::resolve(const Grid& grid, const Request& request, Trace& trace) const {
    Listing lines;
    steps::append(lines, "", {{"ask", "target = x + dx, y + dy"}, {"log", "x, y = what the game recorded"}});
    trace = {.listing = steps::framed(std::move(lines), 1, false)};

    Outcome outcome = resolve(grid, request);
    RecordingTracer tracer(trace);
    tracer(asked_for, request);
    tracer(logged, outcome.to, outcome.ground);
    tracer(steps::returned, outcome.to, outcome.blocked);
    return outcome;
}

} // namespace tileprobe

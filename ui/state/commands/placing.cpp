#include "ui/state/commands/placing.hpp"

#include "core/analysis/search/excerpt.hpp"
#include "core/model/readable.hpp"
#include "core/model/text.hpp"

#include <utility>

namespace tileprobe {
namespace {

/// The dy that comes to exactly `wanted` once `fall` is added, if rounding allows any.
double before_falling(double wanted, double fall) {
    const double guess = wanted - fall;
    for (const double dy : {guess, std::nextafter(guess, HUGE_VAL), std::nextafter(guess, -HUGE_VAL)}) {
        if (dy + fall == wanted) {
            return dy;
        }
    }
    return guess;
}

void offer_as_new_scene(Editor& editor, const Request& request) {
    const Scene& logged = editor.scene();
    Scene scene = level_of(logged, {request.frame, request.frame}, hull(logged.grid.bounds(), request.box));
    scene.box = request.box;
    scene.moves = {{.delta = request.move, .drop = request.drop, .state = request.state}};
    scene.lanes = logged.lanes;
    std::erase(scene.lanes, Lane::recorded_name);
    const Action open = [&editor, scene] {
        editor.files.guard([&editor, scene] {
            editor.files.adopt({scene},
                               {.folder = editor.files.folder(), .is_saved = false, .is_derived = true});
            editor.start_at({1, last_step});
        });
    };
    editor.prompts.ask({"Try this start in a new scene?",
                        shorten_numbers(fmt::format(
                            "This frame is from your game's log, and the game never started it at {}. "
                            "A new scene can play that start on the same map.",
                            request.box.pos)),
                        {{"New scene", open}, {"Cancel", {}}}});
}

} // namespace

void start_frame_at(Editor& editor, std::size_t lane, Vec2 pos) {
    const Scene& scene = editor.scene();
    const FrameReport* report = lane < scene.lanes.size() ? editor.view().report(lane) : nullptr;
    if (report == nullptr) {
        return;
    }
    Request request = report->request;
    request.box.pos = pos;
    const int frame = report->frame;
    const std::size_t index = *editor.current_move();
    const Move& move = scene.moves[index];
    if (move.recorded) {
        offer_as_new_scene(editor, request);
        return;
    }
    editor.playback.go_to(frame);
    if (frame == 1 && !move.from) {
        editor.document.edit_settings([&](SceneSettings& edited) { edited.box.pos = pos; });
        return;
    }

    // Only a move can put the box somewhere, so the frame must become the first of one.
    Move before = move;
    before.frames = frame - editor.run().schedule().first_frame_of(index);
    Move here = move;
    here.frames -= before.frames;
    here.from = pos;
    here.jump.reset();
    here.state = before.frames > 0 ? LaneState() : move.state;
    // That ends any fall or jump, so the speed that the frame had from them goes into a move of its own.
    const double fall = std::min(scene.gravity, scene.max_fall.value_or(scene.gravity));
    Move after{.delta = move.delta, .frames = 0, .drop = move.drop, .ignore = move.ignore};
    if (move.delta.y + fall != request.move.y) {
        here.delta.y = before_falling(request.move.y, fall);
        after.frames = std::exchange(here.frames, 1) - 1;
    }
    std::vector<Move> moves{before, here, after};
    std::erase_if(moves, [](const Move& each) { return each.frames == 0; });
    editor.document.replace_moves(index, 1, std::move(moves));
}

} // namespace tileprobe

#include "ui/state/stage.hpp"

namespace tileprobe {

void Stage::jump_to(int frame, int step) {
    playback.go_to(frame, step);
    arrival = arrival == Arrival::first_fault ? Arrival::framing : arrival;
    catch_up();
    if (!simulation.waiting()) {
        follow_boxes();
    }
}

void Stage::start_at(Moment moment) {
    playback.go_to(moment.frame, moment.step);
    arrival = Arrival::framing;
}

void Stage::show_lane(std::optional<std::size_t> lane) {
    solo = lane;
    followed_frame_ = 0;
}

std::optional<std::size_t> Stage::current_move() const {
    return view().frame() > 0 ? std::optional(run().schedule().move_at(view().frame())) : std::nullopt;
}

void Stage::catch_up() {
    simulation.sync();
    playback.fit(run().frame_count());
    if (run().frames_done() < playback.moment().frame) {
        simulation.work(work_per_update);
    }
    simulation.show(playback.moment().frame);
    window.follow(playback.moment().frame, run().frame_count());
}

void Stage::arrive(CameraRig::Shot shot, bool follows) {
    if (arrival == Arrival::first_fault && (run().has_fault() || run().finished())) {
        playback.go_to(run().next_fault(0).value_or(1));
        catch_up();
        arrival = Arrival::framing;
    }
    if (simulation.waiting() || arrival == Arrival::first_fault) {
        return;
    }
    if (arrival == Arrival::framing) {
        camera.frame_scene(scene().grid, view().action(), shot);
    } else if (follows && followed_frame_ != view().frame() && !tool.grip()) {
        follow_boxes();
    }
    arrival = Arrival::done;
    followed_frame_ = view().frame();
}

void Stage::follow_boxes() {

    std::vector<Box> actions(run().lanes().size());
    for (std::size_t lane = 0; lane < actions.size(); ++lane) {
        actions[lane] = view().action(solo && *solo < actions.size() ? *solo : lane);
    }
    camera.follow(actions, scene().grid.bounds());
}

void Stage::stop_editing() {
    tool.release();
    drive.stop();
}

} // namespace tileprobe

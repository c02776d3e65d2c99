#include "ui/state/failure_maps.hpp"

#include "core/model/error.hpp"
#include "core/model/text.hpp"
#include "ui/state/editor.hpp"

namespace tileprobe {

std::optional<std::size_t> FailureMaps::rival_of(std::size_t lane) const {
    if (!compares || editor_.run().lanes().size() < 2) {
        return std::nullopt;
    }
    return lane == 0 ? 1 : 0;
}

void FailureMaps::pause() {
    for (LaneMap& map : maps_) {
        map.job.reset();
    }
    subject_.reset();
    busy_ = false;
}

void FailureMaps::update() {
    if (!shown || editor_.simulation.waiting() || editor_.lesson.guessing()) {
        pause();
        return;
    }
    const View view = editor_.camera.view();
    const Subject subject{editor_.simulation.generation(),
                          editor_.view().frame(),
                          editor_.run().lanes().size(),
                          view.camera,
                          view.screen.size,
                          compares};
    const bool is_new = subject != subject_;
    if (is_new) {
        pause();
        subject_ = subject;
        for (std::size_t lane = 0; lane < subject.lanes; ++lane) {
            start(lane);
        }
    }

    busy_ = false;
    for (LaneMap& map : maps_) {
        if (map.job) {
            // A short wait gets the coarsest level into this very frame, so that a drag does not flicker.
            constexpr std::chrono::milliseconds slice{3};
            busy_ = !(is_new ? map.job->wait(slice) : map.job->pump(slice)) || busy_;
            map.version = (*map.job)->refresh(map.picture) ? ++versions_ : map.version;
        }
    }
}

void FailureMaps::start(std::size_t lane) {
    LaneMap& map = maps_.at(lane);
    const std::vector<LaneRun>& lanes = editor_.run().lanes();
    const FrameReport* report = editor_.view().report(lane);
    map.picture.revision = 0;
    map.refusal.clear();
    if (report == nullptr) {
        map.refusal = "There is no move to map.";
        return;
    }
    const View view = editor_.camera.view();
    const std::optional<std::size_t> rival = rival_of(lane);
    const int threads = editor_.host.worker_threads();
    map.area = view.world();
    try {
        map.job.emplace(
            threads == 0 ? 0 : std::max(1, threads / static_cast<int>(lanes.size())),
            MapSpec{editor_.scene().grid, lanes[lane].lane,
                    rival ? std::optional(lanes[*rival].lane) : std::nullopt, report->request.box.size,
                    report->request.move, editor_.scene().tolerance, map.area,
                    held_within(view.screen.size.as<int>(), {1, 1}, {most_map_samples, most_map_samples})});
    } catch (const InputError& error) {
        map.refusal = fmt::format("No map: {}.", error.what());
    }
}

std::optional<Vec2> FailureMaps::start_at(std::size_t lane, Vec2 point) const {
    const LaneMap* map = of(lane);
    if (map == nullptr || !map->job) {
        return std::nullopt;
    }
    const FailureMap& job = **map->job;
    const std::optional<Pair<int>> sample = job.sample_at(point);
    if (!sample || job.spec().grid.overlaps({job.start_of(*sample), job.spec().box_size})) {
        return std::nullopt;
    }
    return job.start_of(*sample);
}

std::string FailureMaps::explain_start(std::size_t lane, Vec2 start) const {
    const MapSpec& spec = (*of(lane)->job)->spec();
    const Request request{{start, spec.box_size}, spec.move};
    std::string text = fmt::format("From {}: ", start);
    try {
        const Outcome outcome = spec.lane.resolve(spec.grid, request);
        if (spec.against) {
            return text + fmt::format("this lane ends at {}, and lane {} at {}.", outcome.to,
                                      lane_letter(rival_of(lane).value_or(0)),
                                      spec.against->resolve(spec.grid, request).to);
        }
        text += fmt::format("it ends at {}.", outcome.to);
        if (within_world(outcome.to)) {
            const std::vector<Finding> findings =
                explain(spec.grid, {request, outcome, judge(spec.grid, request, outcome, spec.tolerance),
                                    spec.tolerance});
            text += findings.empty() ? " No finding." : "\n" + main_finding(findings)->message;
        }
    } catch (const LaneFailure& failure) {
        text += failure.what();
    }
    return text;
}

} // namespace tileprobe

#include "ui/state/searches.hpp"

#include "core/io/hunt_output.hpp"
#include "core/model/text.hpp"
#include "ui/state/editor.hpp"

namespace tileprobe {

void Searches::prepare_hunt() {
    const std::size_t lanes = editor_.run().lanes().size();
    form.lane = std::min(form.lane, lanes - 1);
    form.against = form.against < lanes ? form.against : std::nullopt;
    form.box = editor_.view().box(0, 0).size;
    form.tile = editor_.scene().grid.tile();
}

void Searches::start_hunt() {
    const std::vector<LaneRun>& lanes = editor_.run().lanes();
    CaseRules rules =
        form.on_this_map ? rules_of(editor_.scene()) : CaseRules{.tolerance = editor_.scene().tolerance};
    rules.box = form.box;
    rules.tile = form.tile;
    rules.speed = form.speed;
    rules.seed = static_cast<std::uint64_t>(form.seed);
    const auto lane_at = [&](std::size_t index) { return lanes[std::min(index, lanes.size() - 1)].lane; };

    cancel();
    folder_ = editor_.files.folder();
    hunt_.emplace(editor_.host.worker_threads(),
                  HuntSpec{{lane_at(form.lane)},
                           form.against ? std::optional(lane_at(*form.against)) : std::nullopt,
                           form.kind,
                           rules,
                           form.cases});
}

void Searches::shrink_open_scene() {
    const Run& run = editor_.run();
    for (const int frame : {editor_.view().frame(), run.next_fault(0).value_or(0)}) {
        for (std::size_t lane = 0; lane < run.lanes().size(); ++lane) {
            if (std::optional<Counterexample> example = counterexample_at(run, lane, frame)) {
                cancel();
                folder_ = editor_.files.folder();
                shrink_.emplace(std::min(1, editor_.host.worker_threads()), std::move(*example));
                return;
            }
        }
    }
}

CaseRules Searches::speed_rules() const {
    return {.tile = editor_.scene().grid.tile(),
            .box = editor_.view().box(0, 0).size,
            .tolerance = editor_.scene().tolerance};
}

void Searches::find_safe_speeds() {
    std::vector<Lane> lanes;
    for (const LaneRun& lane : editor_.run().lanes()) {
        lanes.push_back(lane.lane);
    }
    cancel();
    speeds_rules_ = speed_rules();
    speeds_job_.emplace(editor_.host.worker_threads(), lanes, speeds_rules_);
}

void Searches::cancel() {
    hunt_.reset();
    shrink_.reset();
    speeds_job_.reset();
    std::erase_if(speeds_, [](const SpeedResult& result) { return !result.finished; });
}

void Searches::update() {
    constexpr std::chrono::milliseconds slice{8};
    // A result must not take the scene away in the middle of a drag or a question.
    const bool may_interrupt = !editor_.tool.grip() && !editor_.drive.active() && !editor_.prompts.any();
    try {
        if (hunt_ && hunt_->pump(slice) && may_interrupt) {
            if (std::optional<Counterexample> found = (*hunt_)->found()) {
                shrink_.emplace(std::min(1, editor_.host.worker_threads()), std::move(*found),
                                (*hunt_)->shrink_rules());
            } else {
                editor_.prompts.tell("The hunt found nothing", nothing_found_text(**hunt_));
            }
            hunt_.reset();
        } else if (shrink_ && shrink_->pump(slice) && may_interrupt) {
            const Counterexample best = (*shrink_)->best();
            shrink_.reset();
            open_result(best);
        } else if (speeds_job_) {
            const bool finished = speeds_job_->pump(slice);
            speeds_ = (*speeds_job_)->results();
            if (finished) {
                speeds_job_.reset();
            }
        }
    } catch (...) {
        cancel();
        throw;
    }
}

void Searches::open_result(const Counterexample& example) {
    editor_.files.guard([this, example] {
        Scene scene = example.scene;
        scene.lesson = {};
        editor_.files.adopt({scene}, {.folder = folder_});
        editor_.start_at({example.frame, last_step});
        editor_.status = fmt::format("Shrunk to {} and {}", counted(scene.frame_count(), "frame"),
                                     counted(scene.grid.solid_count(), "solid cell"));
    });
}

double Searches::progress() const {
    if (hunt_) {
        return (*hunt_)->progress();
    }
    return shrink_ ? (*shrink_)->progress() : speeds_job_ ? (*speeds_job_)->progress() : 1;
}

std::string Searches::activity() const {
    if (hunt_) {
        return "Hunting: " + counted((*hunt_)->cases_judged(), "case");
    }
    return shrink_ ? "Shrinking" : "Finding safe speeds";
}

const SpeedResult* Searches::safe_speed(std::size_t lane) const {
    const CaseRules now = speed_rules();
    const auto result = std::find_if(speeds_.begin(), speeds_.end(), [&](const SpeedResult& each) {
        return each.lane.name() == editor_.run().lanes()[lane].lane.name();
    });
    const bool still_true = now.tile == speeds_rules_.tile && now.box == speeds_rules_.box &&
                            now.tolerance == speeds_rules_.tolerance;
    return result != speeds_.end() && still_true ? &*result : nullptr;
}

} // namespace tileprobe

#include "ui/state/view/simulation.hpp"

#include "core/lanes/lanes.hpp"
#include "core/model/error.hpp"

#include <utility>

namespace tileprobe {
namespace {

/// Stands in for a lane that can no longer be opened, such as a script that was deleted.
class MissingLane final : public Resolver {
public:
    explicit MissingLane(std::string cause) : cause_(std::move(cause)) {}

    Outcome resolve(const Grid& /*grid*/, const Request& /*request*/) const override {
        throw LaneFailure(cause_);
    }
    Outcome resolve(const Grid& grid, const Request& request, Trace& /*trace*/) const override {
        return resolve(grid, request);
    }

private:
    std::string cause_;
};

} // namespace

void Simulation::set_folder(const Path& folder) {
    if (std::exchange(folder_, folder) != folder) {
        lanes_.clear();
        stale_ = true;
    }
}

Simulation::OpenLane Simulation::open(const std::string& name) const {
    const auto version = version_of(lane_file(name, folder_));
    try {
        return {open_lane(name, folder_), version};
    } catch (const InputError& error) {
        return {Lane(name, name, std::make_shared<MissingLane>(error.what())), version};
    }
}

bool Simulation::reload_scripts() {
    const bool changed = std::erase_if(lanes_, [&](const auto& entry) {
                             return version_of(lane_file(entry.first, folder_)) != entry.second.version;
                         }) > 0;
    stale_ = stale_ || changed;
    return changed;
}

void Simulation::sync() {
    if (stale_ || rewrites_ != document_.rewrites()) {
        std::vector<Lane> lanes;
        for (const std::string& name : document_.scene().lanes) {
            const auto known = lanes_.find(name);
            lanes.push_back(
                (known != lanes_.end() ? known : lanes_.emplace(name, open(name)).first)->second.lane);
        }
        view_.reset();
        run_.emplace(document_.scene(), lanes);
        findings_.clear();
        ++generation_;
    } else if (revision_ != document_.revision()) {
        run_->extend();
    }
    stale_ = false;
    revision_ = document_.revision();
    rewrites_ = document_.rewrites();
}

void Simulation::work(std::chrono::milliseconds budget) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    // A frame can take nanoseconds or a second, so batches start small and grow only while they are quick.
    for (int batch = 1; !run_->finished() && Clock::now() - start < budget;
         batch = std::min(batch * 2, 512)) {
        const Clock::time_point before = Clock::now();
        run_->advance(batch);
        batch = Clock::now() - before > budget / 8 ? std::max(1, batch / 4) : batch;
    }
}

void Simulation::show(int frame) {
    const bool reached = run_->frames_done() >= frame;
    if (!view_ || view_->frame() != frame || (reached && !view_is_final_)) {
        view_.emplace(*run_, frame);
        view_is_final_ = reached;
        cures_.clear();
    }
}

const std::vector<Cure>& Simulation::cures(std::size_t lane) const {
    const auto [entry, is_new] = cures_.try_emplace(lane);
    if (is_new && view_is_final_) {
        entry->second = find_cures(*run_, lane, view_->frame());
    }
    return entry->second;
}

const std::vector<int>& Simulation::frames_with_findings(std::size_t lane) const {
    FindingsIndex& index = findings_[lane];
    const std::vector<FrameRecord>& frames = run_->lanes()[lane].frames;
    while (index.frames_seen < frames.size()) {
        const FrameRecord& record = frames[index.frames_seen++];
        if (record.faults.any() || record.notes.any()) {
            index.frames.push_back(static_cast<int>(index.frames_seen));
        }
    }
    return index.frames;
}

const std::vector<Finding>& Simulation::findings(std::size_t lane, int frame) const {
    const auto [entry, is_new] = findings_[lane].explained.try_emplace(frame);
    if (is_new) {
        entry->second = report_frame(*run_, lane, frame, Detail::findings).value().findings;
    }
    return entry->second;
}

} // namespace tileprobe

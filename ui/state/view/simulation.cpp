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
        cures_.clear();
        run_.emplace(document_.scene(), lanes);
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
    for (auto& [trouble, cures] : cures_) {
        while (cures.search && Clock::now() - start < budget) {
            if (!cures.search->advance()) {
                cures.known = cures.search->cures();
                cures.search.reset();
            }
        }
    }
}

void Simulation::show(int frame) {
    const bool reached = run_->frames_done() >= frame;
    if (!view_ || view_->frame() != frame || (reached && !view_is_final_)) {
        view_.emplace(*run_, frame);
        view_is_final_ = reached;
    }
}

const std::vector<Cure>* Simulation::cures(std::size_t lane, Trouble trouble) const {
    Cures& cures = cures_[{lane, trouble}];
    // A run that keeps growing is searched again now and then.
    if (!cures.search && run_->finished() && run_->frame_count() > cures.frames + cures.frames / 4) {
        cures.frames = run_->frame_count();
        cures.search.emplace(*run_, lane, trouble);
    }
    return cures.known ? &*cures.known : nullptr;
}

bool Simulation::busy() const {
    return !run_->finished() || std::any_of(cures_.begin(), cures_.end(),
                                            [](const auto& each) { return each.second.search.has_value(); });
}

} // namespace tileprobe

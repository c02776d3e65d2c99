#include "core/analysis/cures.hpp"

#include <fmt/core.h>

namespace tileprobe {

std::vector<Cure> find_cures(const Run& run, std::size_t lane, int frame) {
    const FrameRecord* record = run.lanes()[lane].frame(frame);
    if (record == nullptr || !record->faults.any()) {
        return {};
    }
    const Scene& scene = run.scene();
    const Request request = run.request(lane, frame).value();

    std::vector<Cure> cures;
    const auto try_cure = [&](const Lane& candidate, std::string change) {
        const Outcome outcome = candidate.resolve(scene.grid, request);
        const bool cured = within_world(outcome.to) && !run.verdict(lane, frame, outcome).faults.any();
        if (cured) {
            cures.push_back({candidate, std::move(change)});
        }
        return cured;
    };

    const Lane& faulty = run.lanes()[lane].lane;
    for (const OptionSpec& spec : faulty.option_specs()) {
        for (std::size_t value = 0; value < spec.values.size(); ++value) {
            const bool cured =
                value != faulty.options()[spec] &&
                try_cure(faulty.with(spec, value), fmt::format("{}={}", spec.name, spec.values[value]));
            if (spec.is_count && cured) {
                break;
            }
        }
    }
    for (const Algorithm& algorithm : algorithms()) {
        // Code that cannot see all of the level could only get the frame right by luck.
        const Lane rival(algorithm, algorithm.defaults());
        if (&algorithm != faulty.algorithm() && blindness_text(rival, scene.grid).empty()) {
            try_cure(rival, std::string(algorithm.name));
        }
    }
    return cures;
}

} // namespace tileprobe

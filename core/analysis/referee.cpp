#include "core/analysis/referee.hpp"

#include "core/analysis/measures.hpp"
#include "core/model/scene.hpp"

namespace tileprobe {

namespace {

[[gnu::noinline]] Verdict measure_all(const Grid& grid, const Request& request, const Outcome& outcome,
                                      double tolerance, RefereeMemory memory) {
    Verdict verdict;
    const auto report = [&](Kind kind, double size, bool is_fault) {
        if (size >= noise_floor(tolerance)) {
            verdict.sizes[kind] = size;
            (is_fault ? verdict.faults : verdict.notes).add(kind);
        }
    };

    if (outcome.out_of_bounds) {
        report(Kind::out_of_bounds, tolerance, true);
    }

    const Box& box = request.box;
    const double start_depth = depth(grid, box, tolerance);
    const double end_depth = depth(grid, box.at(outcome.to), tolerance);
    const double jump = overshoot(request, outcome.to).size - start_depth;
    report(Kind::started_inside, start_depth, false);
    report(Kind::embedded, end_depth, end_depth >= tolerance);
    report(Kind::teleported, jump, jump >= tolerance);
    if (std::max({start_depth, end_depth, jump}) >= tolerance) {
        return verdict;
    }

    // A slow snag is still a snag, so notes add up. Resting just short of a wall is none, so it needs a gap.
    const Shortfall lost = shortfall(grid, request, outcome.to, tolerance);
    if (noise_floor(tolerance) <= lost.size && lost.size < tolerance) {
        verdict.shortfall_sum = memory.shortfall_sum + lost.size;
    }
    report(Kind::stopped_short, lost.size,
           std::max(lost.size, verdict.shortfall_sum) >= tolerance && lost.gap.size >= tolerance);

    if (passed_through(grid, box, outcome.to, tolerance)) {
        report(Kind::tunnelled, std::max(tolerance, max_norm(outcome.to - box.pos)), true);
    }
    return verdict;
}

} // namespace

[[gnu::flatten]] Verdict judge(const Grid& grid, const Request& request, const Outcome& outcome,
                               double tolerance, RefereeMemory memory) {
    if (!outcome.out_of_bounds && is_plainly_clean(grid, request, outcome.to)) {
        return {};
    }
    return measure_all(grid, request, outcome, tolerance, memory);
}

} // namespace tileprobe

#include "core/analysis/referee.hpp"

#include "core/analysis/measures.hpp"
#include "core/analysis/verdict_builder.hpp"
#include "core/analysis/world/world_referee.hpp"

namespace tileprobe {
namespace {

/// `Verdict{}` would clear the whole object with a string instruction, which costs a fifth of a move.
Verdict clean_verdict() {
    Verdict clean;
    return clean;
}

[[gnu::noinline]] Verdict judge_by_cells(const Grid& grid, const Request& request, const Outcome& outcome,
                                         double tolerance, const RefereeMemory& memory) {
    VerdictBuilder found(outcome, tolerance);
    const Box& box = request.box;
    if (found.add_place(depth(grid, box, tolerance), depth(grid, box.at(outcome.to), tolerance),
                        overshoot(request, outcome.to).size)) {
        const Shortfall lost = shortfall(grid, request, outcome.to, tolerance);
        found.add_shortfall(lost.size, lost.gap.size, memory.shortfall_sum);
        if (passed_through(grid, box, outcome.to, tolerance)) {
            found.add(Kind::tunnelled, std::max(tolerance, max_norm(outcome.to - box.pos)));
        }
    }
    return found.verdict;
}

} // namespace

[[gnu::flatten]] Verdict judge(const Grid& grid, const Request& request, const Outcome& outcome,
                               double tolerance, const RefereeMemory& memory) {
    if (!is_plain(grid, request)) {
        return judge_in_world(grid, request, outcome, tolerance, memory);
    }
    if (!outcome.out_of_bounds && is_plainly_clean(grid, request, outcome.to)) {
        return clean_verdict();
    }
    return judge_by_cells(grid, request, outcome, tolerance, memory);
}

} // namespace tileprobe

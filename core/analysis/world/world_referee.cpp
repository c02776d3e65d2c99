#include "core/analysis/world/world_referee.hpp"

#include "core/analysis/verdict_builder.hpp"
#include "core/analysis/world/inquiry.hpp"

namespace tileprobe {
namespace {

/// Whether the box ended exactly where it asked to, with no body and no top near and nothing solid in its
/// way.
bool went_freely(const Grid& grid, const Request& request, Vec2 to, double tolerance) {
    if (to != request.box.pos + request.move) {
        return false;
    }
    const Box way = hull(request.box, request.box.at(to));
    bool free = true;
    World(grid, request.frame).for_each_part(way.grown(tolerance), When::after, [&](const Part& part) {
        free = free && !part.body && !part.one_way && nearest_face(part, way).distance >= 0;
    });
    return free;
}

} // namespace

[[gnu::noinline]] Verdict judge_in_world(const Grid& grid, const Request& request, const Outcome& outcome,
                                         double tolerance, const RefereeMemory& memory) {
    VerdictBuilder found(outcome, tolerance);
    if (!memory.world && went_freely(grid, request, outcome.to, tolerance)) {
        return found.verdict;
    }
    const WorldMemory nothing;
    const WorldMemory& last = memory.world ? *memory.world : nothing;
    const Inquiry inquiry(grid, request, outcome.to, tolerance, last);
    const double start_depth = inquiry.depth(When::before).size;
    const bool crushed = (last.crushed && start_depth >= tolerance) || inquiry.crush();

    const double beyond_reach = max_norm(outcome.to - inquiry.nearest_fair_end());
    const bool was_freed = beyond_reach >= start_depth + noise_floor(tolerance) &&
                           beyond_reach <= inquiry.unsinking() + noise_floor(tolerance);

    if (crushed) {
        found.verdict = {};
        found.add(Kind::crushed, tolerance);
    } else if (found.add_place(start_depth, inquiry.depth(When::after).size, was_freed ? 0 : beyond_reach) &&
               !was_freed) {
        const Inquiry::Lost lost = inquiry.shortfall();
        found.add_shortfall(lost.size, lost.gap.size, memory.shortfall_sum);
        if (!inquiry.tunnelled_parts().empty()) {
            found.add(Kind::tunnelled, std::max(tolerance, max_norm(outcome.to - request.box.pos)));
        }
        found.add(Kind::fell_through, inquiry.fall_through().value_or(Inquiry::Fall{}).size);
    }

    if (WorldMemory next = inquiry.memory(crushed); next != nothing) {
        found.verdict.world =
            next == last ? memory.world : std::make_shared<const WorldMemory>(std::move(next));
    }
    return found.verdict;
}

} // namespace tileprobe

// Moves a box with `swept`, and lets the referee judge both that and a game's own collision code.

#include "core/tileprobe.hpp"

#include <iostream>

using namespace tileprobe;

namespace {

/// The game's own code. It looks only at where the box would end, so a fast box passes through walls.
Vec2 move_unless_blocked(const Grid& level, const Box& box, Vec2 move) {
    const Vec2 goal = box.pos + move;
    return level.overlaps(box.at(goal)) ? box.pos : goal;
}

Verdict report(std::string_view who, const Grid& level, const Request& request, const Outcome& outcome) {
    Verdict verdict = judge(level, request, outcome);
    std::cout << who << " ends at " << outcome.to.x << ", " << outcome.to.y << '\n';
    for (const Finding& finding : explain(level, {request, outcome, verdict})) {
        std::cout << "  " << finding.message << '\n';
    }
    return verdict;
}

} // namespace

int main() {
    const Grid level = Grid::from_rows({"########",  //
                                        "#...#..#",  //
                                        "########"}, //
                                       {.tile = {16, 16}});
    const Request dash{.box = {{40, 18}, {12, 12}}, .move = {50, 0}};

    const Outcome swept = Lane("swept").resolve(level, dash);
    const Outcome own{.to = move_unless_blocked(level, dash.box, dash.move)};

    const bool swept_is_sound = !report("swept", level, dash, swept).faults.any();
    const bool own_is_caught = report("my code", level, dash, own).faults.has(Kind::tunnelled);
    return swept_is_sound && own_is_caught ? 0 : 1;
}

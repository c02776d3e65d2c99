// The listing of `swept` must be enough to implement it from. This is such a port, line for line.

#include "core/analysis/search/cases.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

constexpr double eps = 1e-9;

/// "look from 2 * eps further back; for cell ahead: stop flush; if none: slide all the way".
bool listed_slide(const Grid& grid, Box& box, Axis axis, bool forward, double target) {
    Box behind = box;
    behind.pos[axis] += forward ? -2 * eps : 2 * eps;
    const Span from = cells_under(behind, grid.tile())[axis];
    const Span across = cells_under(box, grid.tile())[other(axis)];
    box.pos[axis] = target;
    const Span to = cells_under(box, grid.tile())[axis];
    for (int line = forward ? from.last + 1 : from.first - 1; forward ? line <= to.last : line >= to.first;
         line += forward ? 1 : -1) {
        if (grid.any_solid(range_on(axis, {line, line}, across))) {
            box.pos[axis] = flush_against(line, forward, box.size[axis], grid.tile()[axis]);
            return true;
        }
    }
    return false;
}

struct ListedHit {
    double time = 0;
    bool corner = false;
    Axis blocks = Axis::y;
    Vec2 face;
};

std::optional<ListedHit> listed_crossing(const Box& box, Vec2 d, const Box& tile, double tick) {
    Vec2 face;
    Vec2 in{-HUGE_VAL, -HUGE_VAL};
    Vec2 out{HUGE_VAL, HUGE_VAL};
    for (const Axis axis : both_axes) {
        const double low = tile.pos[axis] - box.size[axis];
        face[axis] = d[axis] > 0 ? low : tile.end()[axis];
        if (d[axis] != 0) {
            in[axis] = (face[axis] - box.pos[axis]) / d[axis];
            out[axis] = ((d[axis] > 0 ? tile.end()[axis] : low) - box.pos[axis]) / d[axis];
        }
    }
    const bool corner = std::abs(in.x - in.y) <= tick;
    const ListedHit hit{std::max(in.x, in.y), corner, !corner && in.x > in.y ? Axis::x : Axis::y, face};
    return hit.time + tick < std::min(out.x, out.y) ? std::optional(hit) : std::nullopt;
}

Vec2 listed_swept(const Grid& grid, Box box, Vec2 move) {
    const Vec2 target = box.pos + move;
    const Vec2 d = target - box.pos;
    const double tick = eps / max_norm(d);
    const auto due = [&](const ListedHit& each) {
        return each.time + (each.corner ? tick : 0);
    }; // corners lose
    std::optional<ListedHit> hit;
    for (const Cell cell : cells_between(box, target, grid.tile())) {
        const auto found =
            grid.solid(cell) ? listed_crossing(box, d, cell_box(cell, grid.tile()), tick) : std::nullopt;
        hit = found && (!hit || due(*found) < due(*hit)) ? found : hit;
    }
    if (!hit) {
        return target;
    }
    const Axis free = other(hit->blocks);
    box.pos = oriented(hit->blocks, hit->face[hit->blocks], box.pos[free] + hit->time * d[free]);
    if (listed_slide(grid, box, free, move[free] > 0, target[free]) && hit->corner &&
        box.pos.x == hit->face.x) {
        listed_slide(grid, box, Axis::y, move.y > 0, target.y);
    }
    return box.pos;
}

TEST(SweptListing, APortOfItEndsWhereSweptDoes) {
    const Grid floor = grid_of({"....", "####"});
    EXPECT_EQ(listed_swept(floor, {{8, 8}, {8, 8}}, {16, 3.6e-15}), (Vec2{24, 8}));

    const CaseMaker maker({});
    const Lane swept("swept");
    Scene scene;
    for (int number = 0; number < 30'000; ++number) {
        maker.make(number, scene);
        const Vec2 move = scene.moves[0].delta;
        ASSERT_LT(max_norm(listed_swept(scene.grid, scene.box, move) -
                           swept.resolve(scene.grid, {scene.box, move}).to),
                  1e-6)
            << "case " << number;
    }
}

} // namespace
} // namespace tileprobe::test

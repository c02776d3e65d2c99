#pragma once

// Move, intersect, clamp: from "Hit The Wall", a chapter of a C# course on tile-based games.
// It computes what that does, bit for bit. Its bugs are on show here: do not mend them.

#include "core/algorithms/options.hpp"
#include "core/algorithms/tiles.hpp"

namespace tileprobe {

enum class Obstacles : std::uint8_t { corners, all, stale };
inline constexpr auto obstacles_option = own_option<Obstacles>(0);

template <class Real, class Say>
struct RectIntersection {
    static Pair<bool> move(Rect<Real>& box, Real dx, Real dy, const auto& tiles, const Options& options,
                           auto& trace) {
        Pair<bool> hit;
        for (const Axis axis : options.axes()) {
            const Real d = axis == Axis::x ? dx : dy;
            trace(steps::tested_for_move, axis, d);
            hit[axis] = d != 0 && go({axis, d > 0}, box, d, options[obstacles_option], tiles, trace);
        }
        return hit;
    }

    static bool go(Direction way, Rect<Real>& box, Real d, Obstacles obstacles, const auto& tiles,
                   auto& trace) {
        std::array<std::optional<Cell>, 2> stale;
        if (obstacles == Obstacles::stale) {
            stale = {solid_at_corner(box, way, false, tiles, trace),
                     solid_at_corner(box, way, true, tiles, trace)};
        }

        Real& pos = way.axis == Axis::x ? box.x : box.y;
        const Real from = pos;
        pos += d;
        trace(Say::moved, way.axis, from, d, box);

        if (obstacles == Obstacles::all) {
            return collide_with_all(box, way, tiles, trace);
        }
        bool hit = false;
        for (const bool second : {false, true}) {
            const std::optional<Cell> cell = obstacles == Obstacles::stale
                                                 ? stale[second ? 1 : 0]
                                                 : solid_at_corner(box, way, second, tiles, trace);
            hit = (cell && collide(box, way, *cell, tiles, trace)) || hit;
        }
        return hit;
    }

    /// The cell under the first or second leading corner, if it is solid.
    static std::optional<Cell> solid_at_corner(const Rect<Real>& box, Direction way, bool second,
                                               const auto& tiles, auto& trace) {
        const bool on_right = way.axis == Axis::x ? way == Direction::right() : second;
        const bool at_bottom = way.axis == Axis::y ? way == Direction::down() : second;
        const Real x = on_right ? box.x + box.w : box.x;
        const Real y = at_bottom ? box.y + box.h : box.y;
        trace(Say::took_corner, way.axis, Pair<bool>{on_right, at_bottom}, Vec2{x, y});

        // Both the cast and the division cut toward zero.
        const Cell cell{int(x) / tiles.w, int(y) / tiles.h};
        trace(Say::found_cell, way.axis, Vec2{x, y}, Pair<int>{int(x), int(y)}, tiles.grid().tile(), cell);

        return tiles.solid_unchecked(cell.col, cell.row) ? std::optional(cell) : std::nullopt;
    }

    static bool collide(Rect<Real>& box, Direction way, Cell cell, const auto& tiles, auto& trace) {
        return collide(box, way, Rect<int>{cell.col * tiles.w, cell.row * tiles.h, tiles.w, tiles.h}, trace);
    }

    /// Clamps the box to the edge of its overlap with `b`, if they have one.
    static bool collide(Rect<Real>& box, Direction way, const Rect<int>& b, auto& trace) {
        const Rect<int> a{int(box.x), int(box.y), int(box.w), int(box.h)};
        trace(Say::made_box_rect, way.axis, a);
        trace(Say::made_tile_rect, way.axis, b);

        const Rect<int> o = intersect(a, b, way, trace);
        trace(Say::intersected, way.axis, o);
        const int area = o.w * o.h;
        trace(Say::measured, way.axis, o, area);
        if (area <= 0) {
            return false;
        }

        const Rect<Real> before = box;
        if (way == Direction::left()) {
            box.x = Real(o.x + o.w);
        } else if (way == Direction::right()) {
            box.x = Real(o.x - a.w);
        } else if (way == Direction::up()) {
            box.y = Real(o.y + o.h);
        } else {
            box.y = Real(o.y - a.h);
        }
        trace(Say::clamped, way, o, a, before, box);
        return true;
    }

    /// The axis-aligned bounding box (AABB) test, and the rectangle that the two share.
    static Rect<int> intersect(const Rect<int>& a, const Rect<int>& b, Direction way, auto& trace) {
        const std::array<bool, 4> tests{a.x < b.x + b.w, b.x < a.x + a.w, a.y < b.y + b.h, b.y < a.y + a.h};
        for (std::size_t test = 0; test < tests.size(); ++test) {
            trace(Say::compared, way.axis, test, a, b, tests[test]);
        }
        if (!(tests[0] && tests[1] && tests[2] && tests[3])) {
            return {};
        }
        const int left = std::max(a.x, b.x);
        const int top = std::max(a.y, b.y);
        trace(Say::took_near_edges, way.axis, a, b, Pair<int>{left, top});
        const int right = std::min(a.x + a.w, b.x + b.w);
        const int bottom = std::min(a.y + a.h, b.y + b.h);
        trace(Say::took_far_edges, way.axis, a, b, Pair<int>{right, bottom});
        return {left, top, right - left, bottom - top};
    }

    /// Brute force: every solid cell of the grid, in row order, and then the bodies.
    static bool collide_with_all(Rect<Real>& box, Direction way, const auto& tiles, auto& trace) {
        const CellRange all = tiles.grid().range();
        trace(Say::listed_all, way.axis, all, tiles.grid().tile());

        bool hit = false;
        auto unread = static_cast<std::uint32_t>(tiles.grid().cells().size());
        for (auto cell = next_cell(*all.begin(), box, tiles); cell;
             cell = next_cell({cell->col + 1, cell->row}, box, tiles)) {
            --unread;
            if (tiles.solid_unshown(cell->col, cell->row)) {
                trace(Say::met_solid, way.axis, tiles.grid(), *cell);
                hit = collide(box, way, *cell, tiles, trace) || hit;
            }
        }
        tiles.skip(unread);
        tiles.world().for_each_body(Box(box).grown(2), [&](const BodyInFrame& body) {
            const Box b = body.bounds(body.after);
            trace(Say::met_body, way.axis, *tiles.grid().bodies(), body.index, b);
            hit = collide(box, way, Rect<int>{int(b.pos.x), int(b.pos.y), int(b.size.x), int(b.size.y)},
                          trace) ||
                  hit;
        });
        return hit;
    }

    /// Only a cell under the box can move it, so the others are passed over while nobody is watching.
    static std::optional<Cell> next_cell(Cell from, const Rect<Real>& box, const auto& tiles) {
        const CellRange under =
            cells_under(Box(Rect<int>{int(box.x), int(box.y), int(box.w), int(box.h)}), tiles.grid().tile());
        return (tiles.watched() ? tiles.grid().range() : intersection(tiles.grid().range(), under))
            .first_from(from);
    }
};

} // namespace tileprobe

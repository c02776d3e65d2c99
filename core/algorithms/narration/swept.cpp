// Grow every solid tile by the box's size, and the box shrinks to a point: its top-left corner.
// The move is then a ray, and a collision is the first place where the ray enters a grown tile.

#include "core/algorithms/narration/builtin.hpp"
#include "core/model/free_space.hpp"

#include <limits>

namespace tileprobe {

struct Swept {
    /// The times, from 0 at the start of the move to 1 at its end, at which the ray is inside a grown tile.
    template <class Real>
    struct Crossing {
        Pair<Real> face; ///< The two sides of the grown tile that look toward the ray.
        Pair<Real> enters;
        Pair<Real> leaves;

        Real entry() const { return std::max(enters.x, enters.y); }
        Real exit() const { return std::min(leaves.x, leaves.y); }
    };

    template <class Real>
    struct Impact {
        Cell cell;
        Real time;
        Axis axis;
        Pair<Real> face;
        bool at_corner;
    };

    template <class Real, class Tracer>
    static Resolved<Real> move(Tiles<Tracer>& tiles, BoxOf<Real> box, Pair<Real> d,
                               const Options& /*options*/, Tracer& trace) {
        const bool inside = tiles.any_solid(cells_under(box, tiles.size()));
        trace(tested_start, inside);
        if (inside && !escape(tiles.grid(), box, trace)) [[unlikely]] {
            return {box.pos, {}};
        }

        const Pair<Real> target = box.pos + d;
        trace(aimed, box, target);
        const std::optional<Impact<Real>> impact = first_impact(tiles, box, target, trace);
        if (!impact) {
            trace(arrived, target);
            return {target, {}};
        }

        const Axis free_axis = other(impact->axis);
        const Real travelled = box.pos[free_axis] + impact->time * (target[free_axis] - box.pos[free_axis]);
        box.pos = oriented(impact->axis, impact->face[impact->axis], travelled);
        trace(stopped, impact->cell, impact->axis, impact->time, box.pos);

        const bool stopped_again =
            slide("slide", tiles, box, free_axis, d[free_axis] > 0, target[free_axis], trace);
        if (impact->at_corner && stopped_again && box.pos.x == impact->face.x) {
            // A face stopped x before the box got over the corner. Only rounding hid that it came first.
            const bool stopped_on_y = slide("again", tiles, box, Axis::y, d.y > 0, target.y, trace);
            return {box.pos, {true, stopped_on_y}};
        }
        return {box.pos, oriented(impact->axis, true, stopped_again)};
    }

    template <class Real, class Tracer>
    static std::optional<Impact<Real>> first_impact(Tiles<Tracer>& tiles, const BoxOf<Real>& box,
                                                    Pair<Real> target, Tracer& trace) {
        const CellRange cells = cells_between(box, target, tiles.size());
        trace(steps::listed, LineKey{"", "each"}, "The move can only touch", cells, tiles.size());

        std::optional<Impact<Real>> first;
        for (const Cell cell : cells) {
            const bool solid = tiles.solid(cell);
            trace(steps::read, LineKey{"", "read"}, tiles.grid(), cell, solid);
            if (!solid) {
                continue;
            }
            const Pair<Real> d = target - box.pos;
            trace(grew, cell, box.size, tiles.size());
            const Crossing<Real> crossing = cross(box, d, cell, tiles.size(), trace);

            const Real instant = slack(box) / longest(d);
            const bool hits = crossing.exit() - crossing.entry() > instant;
            trace(compared, box.pos, d, crossing.entry(), crossing.exit(), hits);
            if (!hits) {
                continue;
            }
            const bool at_corner = std::abs(crossing.enters.x - crossing.enters.y) <= instant;
            const Axis axis = !at_corner && crossing.enters.x > crossing.enters.y ? Axis::x : Axis::y;
            const Impact<Real> impact{cell, crossing.entry(), axis, crossing.face, at_corner};

            const bool wins = !first || comes_before(impact, *first, instant);
            trace(ranked, impact.time, axis, at_corner, wins);
            first = wins ? impact : first;
        }
        return first;
    }

    /// At equal times a face beats a corner. That is what carries a box over the seams of a flat floor.
    template <class Real>
    static bool comes_before(const Impact<Real>& a, const Impact<Real>& b, Real instant) {
        if (a.at_corner == b.at_corner) {
            return a.time < b.time;
        }
        return a.at_corner ? a.time < b.time - instant : a.time <= b.time + instant;
    }

    template <class Real, class Tracer>
    static Crossing<Real> cross(const BoxOf<Real>& box, Pair<Real> d, Cell cell, TileSize tile,
                                Tracer& trace) {
        constexpr Real forever = std::numeric_limits<Real>::infinity();
        Crossing<Real> crossing;
        for (const Axis axis : both_axes) {
            const bool forward = d[axis] > 0;
            const Real face = flush_against(cell[axis], forward, box.size[axis], tile[axis]);
            const Real back = flush_against(cell[axis], !forward, box.size[axis], tile[axis]);
            // With no move on an axis, the cell is only a candidate if the box is level with it all along.
            crossing.face[axis] = face;
            crossing.enters[axis] = d[axis] == 0 ? -forever : (face - box.pos[axis]) / d[axis];
            crossing.leaves[axis] = d[axis] == 0 ? forever : (back - box.pos[axis]) / d[axis];
            trace(timed, axis, grown(cell, box.size, tile), box.pos[axis], d[axis], Vec2{face, back},
                  Vec2{crossing.enters[axis], crossing.leaves[axis]});
        }
        return crossing;
    }

    /// Takes the rest of the move along one axis. Returns whether something stopped it.
    template <class Real, class Tracer>
    static bool slide(std::string_view part, Tiles<Tracer>& tiles, BoxOf<Real>& box, Axis axis, bool forward,
                      Real target, Tracer& trace) {
        const int tile = tiles.size()[axis];
        const Real size = box.size[axis];
        trace(began_slide, part, axis, box, target);

        // Rounding may have put the impact just inside the next wall, so look from slightly behind it.
        const Real behind = box.pos[axis] + (forward ? -2 : 2) * slack(box);
        const int step = forward ? 1 : -1;
        const int from = forward ? last_covered(behind, size, tile) : first_covered(behind, tile);
        const int to = forward ? last_covered(target, size, tile) : first_covered(target, tile);
        const Span across = cells_under(box, tiles.size())[other(axis)];

        for (int line = from + step; forward ? line <= to : line >= to; line += step) {
            for (const Cell cell : range_on(axis, {line, line}, across)) {
                const bool solid = tiles.solid(cell);
                trace(steps::read, LineKey{part, "read"}, tiles.grid(), cell, solid);
                if (solid) {
                    const Real flush = flush_against(line, forward, size, tile);
                    trace(steps::snapped, LineKey{part, "stop"}, axis, forward, line, tile, box, flush);
                    box.pos[axis] = flush;
                    return true;
                }
            }
        }
        box.pos[axis] = target;
        trace(slid, part, axis, box.pos);
        return false;
    }

    /// Moves a box that starts inside to the nearest free position. Returns false if there is none.
    template <class Real, class Tracer>
    [[gnu::noinline]] static bool escape(const Grid& grid, BoxOf<Real>& box, Tracer& trace) {
        const Box forgiven{box.pos, forgiven_size(box.size, grid.tile(), slack(box))};
        const std::optional<Vec2> free = nearest_free(grid, forgiven);
        trace(escaped, box.pos, free);
        if (free) {
            box = forgiven.at(*free).as<Real>();
        }
        return free.has_value();
    }

    /// Distances below this are rounding. In doubles it stays far below the least noise floor, 1e-5.
    template <class Real>
    static Real slack(const BoxOf<Real>& box) {
        const Real fixed = std::min({static_cast<Real>(1e-9), box.size.x / 8, box.size.y / 8});
        return fixed + 2 * std::numeric_limits<Real>::epsilon() * longest(box.pos);
    }

    static Algorithm about() {
        return {.name = "swept",
                .title = "Swept box",
                .how_it_works = "Grows each solid cell by the box's size, so that the move becomes a ray. It "
                                "finds the earliest time at which the ray enters a grown cell, stops flush "
                                "there, and slides the rest of the move along the other axis. From a free "
                                "start and at its defaults, it has no finding on any input.",
                .fails_when = {"The box starts more than two tiles deep in a wall: it stays put.",
                               "The box is thinner than the rounding of its own position, about 1e-14 of it.",
                               "numbers=float32 or int: rounding leaves it slightly off."},
                .options = {substeps_spec(), numbers_spec()}};
    }

    static Listing listing(const Options& /*options*/) {
        Listing lines;
        steps::append(lines, "",
                      {{"inside", "if the box overlaps a solid:"},
                       {"escape", "  go to the nearest free position"},
                       {"ray", "ray = (x, y) to (x + dx, y + dy)"},
                       {"each", "for cell near the ray:", "cell"},
                       {"read", "  if solid(cell):"},
                       {"grow", "    g = cell grown by w and h"},
                       {"x", "    in_x, out_x = (g.sides - x) / dx"},
                       {"y", "    in_y, out_y = (g.sides - y) / dy"},
                       {"compare", "    if max(in) < min(out):"},
                       {"rank", "      hit = the earliest so far"},
                       {"arrive", "if no hit: go to the ray's end"},
                       {"stop", "else: go flush to the hit, and"}});
        steps::append(lines, "slide",
                      {{"each", "  for cell ahead on the other axis:", "cell"},
                       {"read", "    if solid(cell):"},
                       {"stop", "      stop flush against it"},
                       {"arrive", "  if none: slide all the way"}});
        steps::append(lines, "again",
                      {{"test", "  if a corner was hit, and x stopped there:"},
                       {"each", "    for cell ahead on y:", "cell"},
                       {"read", "      if solid(cell):"},
                       {"stop", "        stop flush against it"},
                       {"arrive", "    if none: slide all the way"}});
        return lines;
    }

private:
    static Box grown(Cell cell, Vec2 size, TileSize tile) {
        return {cell_box(cell, tile).pos - size, size + tile};
    }

    static Step tested_start(bool inside) {
        return {.at = {"", "inside"},
                .text = inside ? "The box starts inside a solid cell." : "The box starts free.",
                .work = fmt::format("{}", inside),
                .values = {{"inside", inside}}};
    }

    static Step escaped(Vec2 from, std::optional<Vec2> free) {
        if (!free) {
            return {.at = {"", "escape"},
                    .text = "No position within two tiles is free, so the box stays put.",
                    .work = "none"};
        }
        return {.at = {"", "escape"},
                .text = fmt::format("The nearest free position is {}.", *free),
                .work = fmt::format("{}", *free),
                .values = {{"free", *free}},
                .shapes = {{Role::push, from, *free, "way out"}},
                .moves_box_to = free};
    }

    static Step aimed(const Box& box, Vec2 target) {
        return {.at = {"", "ray"},
                .text =
                    fmt::format("The top-left corner travels along a ray from {} to {}.", box.pos, target),
                .work = fmt::format("{} to {}", box.pos, target),
                .values = {{"target", target}},
                .shapes = {rect_shape(Role::tentative, box.at(target)), {Role::ray, box.pos, target, "ray"}}};
    }

    static Step grew(Cell cell, Vec2 size, TileSize tile) {
        const Box g = grown(cell, size, tile);
        return {.at = {"", "grow"},
                .text = "Grown left and up by the box's size, the tile holds every corner position that "
                        "would overlap it.",
                .work = fmt::format("{} to {}", g.pos, cell_box(cell, tile).end()),
                .values = {{"grown", g}},
                .shapes = {rect_shape(Role::grown, g, "grown")}};
    }

    /// `sides` and `times` hold the way in as x, and the way out as y.
    static Step timed(Axis axis, const Box& g, double pos, double move, Vec2 sides, Vec2 times) {
        const AxisWords name = words(axis);
        if (move == 0) {
            return {.at = {"", name.pos},
                    .text = fmt::format(
                        "With no move on {}, the ray is level with the grown tile all the time.", name.pos),
                    .work = "always"};
        }
        return {
            .at = {"", name.pos},
            .text = fmt::format("On {}, the ray is within the grown tile from time {} to {}.", name.pos,
                                times.x, times.y),
            .work = fmt::format("({})/{} = {}, ({})/{} = {}", sum_text(sides.x, -pos), move, times.x,
                                sum_text(sides.y, -pos), move, times.y),
            .values = {{fmt::format("in_{}", name.pos), times.x}, {fmt::format("out_{}", name.pos), times.y}},
            .shapes = {edge_shape(g, axis, move < 0, fmt::format("in {}", times.x)),
                       edge_shape(g, axis, move > 0, fmt::format("out {}", times.y))}};
    }

    static Step compared(Vec2 from, Vec2 move, double entry, double exit, bool hits) {
        const std::string_view miss =
            entry > exit ? "misses the grown tile" : "only grazes a corner, which is no hit";
        Step step{.at = {"", "compare"},
                  .text = hits ? fmt::format("The ray is inside on both axes from time {} to {}: a hit.",
                                             entry, exit)
                               : fmt::format("The ray {}.", miss),
                  .work = fmt::format("{} < {}: {}", entry, exit, hits),
                  .values = {{"entry", entry}, {"exit", exit}, {"hit", hits}}};
        for (const auto& [name, time] : {std::pair("entry", entry), std::pair("exit", exit)}) {
            if (0 <= time && time <= 1) {
                step.shapes.push_back(point_shape(from + move * time, fmt::format("{} {}", name, time)));
            }
        }
        return step;
    }

    static Step ranked(double time, Axis axis, bool at_corner, bool wins) {
        const std::string where =
            at_corner ? "exactly on a corner" : fmt::format("on a face across {}", words(axis).pos);
        return {.at = {"", "rank"},
                .text = fmt::format("This hit, {} at time {}, {}.", where, time,
                                    wins ? "is the first so far" : "does not beat the one already found"),
                .work = wins ? fmt::format("t = {}, blocks {}", time, words(axis).pos) : "unchanged",
                .values = {{"time", time}, {"corner", at_corner}, {"first", wins}},
                .decides = wins};
    }

    static Step arrived(Vec2 target) {
        return {.at = {"", "arrive"},
                .text = "Nothing is in the way, so the box takes the whole move.",
                .work = fmt::format("{}", target),
                .values = {{"x", target.x}, {"y", target.y}},
                .moves_box_to = target};
    }

    static Step stopped(Cell cell, Axis axis, double time, Vec2 pos) {
        return {.at = {"", "stop"},
                .text = fmt::format("At time {} the box stops flush against cell {}, blocked on {}.", time,
                                    cell, words(axis).pos),
                .work = fmt::format("{}", pos),
                .values = {{"time", time}, {"x", pos.x}, {"y", pos.y}},
                .shapes = {point_shape(pos, fmt::format("t = {}", time))},
                .moves_box_to = pos};
    }

    static Step began_slide(std::string_view part, Axis axis, const Box& box, double target) {
        const double rest = target - box.pos[axis];
        return {.at = {part, "each"},
                .text = fmt::format("On {}, {} px of the move are left to slide.", words(axis).pos,
                                    std::abs(rest)),
                .work = fmt::format("{} from {} to {}", words(axis).pos, box.pos[axis], target),
                .values = {{"rest", rest}},
                .shapes = {{Role::ray, box.pos, oriented(axis, target, box.pos[other(axis)]),
                            rest == 0 ? "" : "slide"}}};
    }

    static Step slid(std::string_view part, Axis axis, Vec2 pos) {
        const std::string name(words(axis).pos);
        return {.at = {part, "arrive"},
                .text = fmt::format("Nothing stops the slide: {} = {}.", name, pos[axis]),
                .work = fmt::format("{} = {}", name, pos[axis]),
                .values = {{name, pos[axis]}},
                .moves_box_to = pos};
    }
};

template Algorithm describe<Swept>();

} // namespace tileprobe

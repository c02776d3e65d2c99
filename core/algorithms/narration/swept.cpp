#include "core/algorithms/swept.hpp"

#include "core/algorithms/narration/builtin.hpp"
#include "core/algorithms/narration/swept_shapes.hpp"

namespace tileprobe {

struct SweptNarration {
    template <class Real>
    using Code = Swept<Real, SweptNarration>;
    using AmongShapes = SweptShapesNarration;

    static Algorithm about() {
        return {.name = "swept",
                .title = "Swept box",
                .how_it_works = "Grows each solid cell by the box's size, so that the move becomes a ray. It "
                                "finds the earliest time at which the ray enters a grown cell, stops flush "
                                "there, and slides the rest of the move along the other axis. Among shapes, "
                                "it slides along whichever face it meets. From a free start and at its "
                                "defaults, it has no finding on whole tiles.",
                .fails_when = {"The box starts more than two tiles deep in a wall: it stays put.",
                               "The box is thinner than the rounding of its own position, about 1e-14 of it.",
                               "numbers=float32 or int: rounding leaves it slightly off."},
                .options = {substeps_spec(), numbers_spec()}};
    }

    static Listing listing(const Options& /*options*/) {
        Listing lines;
        steps::append(lines, "",
                      {{"eps", "eps = 1e-9  # plus the rounding"},
                       {"inside", "if the box overlaps a solid:"},
                       {"escape", "  go to a free place  # not shown"},
                       {"ray", "tx, ty = x + dx, y + dy"},
                       {"rounded", "dx, dy = tx - x, ty - y  # as rounded"},
                       {"instant", "tick = eps / max(|dx|, |dy|)"},
                       {"each", "for cell under hull(box, box at t):", "cell"},
                       {"read", "  if solid(cell):"},
                       {"grow", "    g = cell grown by w and h"},
                       {"x", "    in_x, out_x = (g.sides - x) / dx"},
                       {"y", "    in_y, out_y = (g.sides - y) / dy"},
                       {"still", "    # dividing by 0 gives -inf, inf"},
                       {"compare", "    if max(in) + tick < min(out):"},
                       {"corner", "      corner = |in_x - in_y| <= tick"},
                       {"axis", "      blocks y if corner, else later in"},
                       {"rank", "      hit = the earliest so far"},
                       {"tie", "      # within a tick, corners lose"},
                       {"arrive", "if no hit: x, y = tx, ty"},
                       {"stop", "else: go flush to the hit, and"}});
        steps::append(lines, "slide",
                      {{"behind", "  look from 2 * eps further back"},
                       {"each", "  for cell ahead on the other axis:", "cell"},
                       {"read", "    if solid(cell):"},
                       {"stop", "      stop flush against it"},
                       {"arrive", "  if none: slide all the way"}});
        steps::append(lines, "again",
                      {{"test", "  if corner and stopped at its side:"},
                       {"each", "    for cell ahead on y:", "cell"},
                       {"read", "      if solid(cell):"},
                       {"stop", "        stop flush against it"},
                       {"arrive", "    if none: slide all the way"}});
        return lines;
    }

    static Box grown(Cell cell, Vec2 size, TileSize tile) {
        return {cell_box(cell, tile).pos - size, size + tile};
    }

    static Step tested_start(bool inside) {
        return {.at = {"", "inside"},
                .text = inside ? "The box starts inside a solid cell." : "The box starts free.",
                .work = fmt::format("{}", inside),
                .values = {{"inside", inside}}};
    }

    static constexpr auto escaped = ShapesNarration::escaped;

    static Step aimed(const Box& box, Vec2 target) {
        return {.at = {"", "ray"},
                .text =
                    fmt::format("The top-left corner travels along a ray from {} to {}.", box.pos, target),
                .work = fmt::format("{} to {}", box.pos, target),
                .values = {{"target", target}},
                .shapes = {rect_shape(Role::tentative, box.at(target)), {Role::ray, box.pos, target, "ray"}}};
    }

    static Step listed(const CellRange& cells, TileSize tile) {
        return steps::listed({"", "each"}, "The move can only touch", cells, tile);
    }

    static Step grew(Cell cell, const Box& box, TileSize tile) {
        const Box g = grown(cell, box.size, tile);
        return {.at = {"", "grow"},
                .text = "Grown left and up by the box's size, the tile holds every corner position that "
                        "would overlap it.",
                .work = fmt::format("{} to {}", g.pos, cell_box(cell, tile).end()),
                .values = {{"grown", g}},
                .shapes = {rect_shape(Role::grown, g, "grown")}};
    }

    /// `times` holds the way in as x, and the way out as y.
    static Step timed(Axis axis, Cell cell, const Box& box, TileSize tile, double move, Vec2 sides,
                      Vec2 times) {
        const Box g = grown(cell, box.size, tile);
        const double pos = box.pos[axis];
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

    static Step compared(const Box& box, Vec2 move, double entry, double exit, bool hits) {
        const std::string_view miss =
            entry > exit ? "misses the grown tile" : "only grazes a corner, which is no hit";
        Step step{
            .at = {"", "compare"},
            .text =
                hits ? fmt::format("The ray is inside on both axes from time {} to {}: a hit.", entry, exit)
                     : fmt::format("The ray {}.", miss),
            .work = fmt::format("{}{} < {}: {}", entry, entry < exit && !hits ? " + tick" : "", exit, hits),
            .values = {{"entry", entry}, {"exit", exit}, {"hit", hits}}};
        for (const auto& [name, time] : {std::pair("entry", entry), std::pair("exit", exit)}) {
            if (0 <= time && time <= 1) {
                step.shapes.push_back(point_shape(box.pos + move * time, fmt::format("{} {}", name, time)));
            }
        }
        return step;
    }

    static Step ranked(double time, bool blocks_x, bool at_corner, bool wins) {
        const Axis axis = blocks_x ? Axis::x : Axis::y;
        const std::string where =
            at_corner ? "exactly on a corner" : fmt::format("on a face across {}", words(axis).pos);
        return {.at = {"", "rank"},
                .text = fmt::format("This hit, {} at time {}, {}.", where, time,
                                    wins ? "is the first so far" : "does not beat the one already found"),
                .work = wins ? fmt::format("t = {}, blocks {}", time, words(axis).pos) : "unchanged",
                .values = {{"time", time}, {"corner", at_corner}, {"first", wins}},
                .decides = wins};
    }

    static Step arrived(const Box& box) {
        const Vec2 target = box.pos;
        return {.at = {"", "arrive"},
                .text = "Nothing is in the way, so the box takes the whole move.",
                .work = fmt::format("{}", target),
                .values = {{"x", target.x}, {"y", target.y}},
                .moves_box_to = target};
    }

    static Step stopped(Cell cell, bool blocks_x, double time, const Box& box) {
        const Axis axis = blocks_x ? Axis::x : Axis::y;
        const Vec2 pos = box.pos;
        return {.at = {"", "stop"},
                .text = fmt::format("At time {} the box stops flush against cell {}, blocked on {}.", time,
                                    cell, words(axis).pos),
                .work = fmt::format("{}", pos),
                .values = {{"time", time}, {"x", pos.x}, {"y", pos.y}},
                .shapes = {point_shape(pos, fmt::format("t = {}", time))},
                .moves_box_to = pos};
    }

    static Step began_slide(Axis axis, std::string_view part, const Box& box, double target) {
        const double rest = target - box.pos[axis];
        return {.at = {part, "each"},
                .text = fmt::format("On {}, {} px of the move are left to slide.", words(axis).pos,
                                    std::abs(rest)),
                .work = fmt::format("{} from {} to {}", words(axis).pos, box.pos[axis], target),
                .values = {{"rest", rest}},
                .shapes = {{Role::ray, box.pos, oriented(axis, target, box.pos[other(axis)]),
                            rest == 0 ? "" : "slide"}}};
    }

    static Step snapped(Axis axis, std::string_view part, bool forward, int index, int tile, const Box& box,
                        double to) {
        return steps::snapped({part, "stop"}, axis, forward, index, tile, box, to);
    }

    static Step slid(Axis axis, std::string_view part, const Box& box) {
        const Vec2 pos = box.pos;
        const std::string name(words(axis).pos);
        return {.at = {part, "arrive"},
                .text = fmt::format("Nothing stops the slide: {} = {}.", name, pos[axis]),
                .work = fmt::format("{} = {}", name, pos[axis]),
                .values = {{name, pos[axis]}},
                .moves_box_to = pos};
    }
};

template Algorithm describe<SweptNarration>();

} // namespace tileprobe

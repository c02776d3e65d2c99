#include "core/algorithms/grid_probe.hpp"

#include "core/algorithms/narration/builtin.hpp"

namespace tileprobe {

struct GridProbeNarration {
    template <class Real>
    using Code = GridProbe<Real, GridProbeNarration>;

    static Algorithm about() {
        return {
            .name = "grid-probe",
            .title = "Floor/ceil grid probe",
            .how_it_works =
                "Moves one axis at a time, divides the position by the tile size, and takes floor and ceil "
                "to find the two cells on the side that leads. If one is solid, the position snaps to the "
                "tile next to it. It never looks at the box's size: the box is taken to be one tile.",
            .fails_when = {"The box is smaller than a tile: it stops short of walls on the right and below.",
                           "The box is larger than a tile: it sinks into them.",
                           "A move is longer than a tile: it tunnels, or lands inside a thick wall.",
                           "The box reaches the edge of the map: it reads beyond the array."},
            .options = {substeps_spec(), numbers_spec(), order_spec(Order::yx)}};
    }

    static Listing listing(const Options& options) {
        Listing lines;
        for (const Axis axis : options.axes()) {
            const AxisWords along = words(axis);
            const AxisWords across = words(other(axis));
            steps::append(lines, axis, {{"move", "{x} = {x} + {dx}"}});
            for (const bool forward : {true, false}) {
                const std::string snap = fmt::format("    {} = ({} {} 1) * {}", along.pos, along.index,
                                                     forward ? '-' : '+', along.tile);
                const std::string zero = fmt::format("    {} = 0", along.move);
                steps::append(lines, along.direction(forward),
                              {{"test", fmt::format("if {} {} 0:  # {}", along.move,
                                                    comparison({axis, forward}), along.direction(forward))},
                               {"divide", "  gx, gy = x / tile_w, y / tile_h"},
                               {"lead", fmt::format("  {} = {}(g{})", along.index, forward ? "ceil" : "floor",
                                                    along.pos)},
                               {"floor", fmt::format("  {} = floor(g{})", across.index, across.pos)},
                               {"floor read", "  if solid(col, row):"},
                               {"floor snap", snap},
                               {"floor zero", zero},
                               {"ceil", fmt::format("  {} = ceil(g{})", across.index, across.pos)},
                               {"ceil read", "  if solid(col, row):"},
                               {"ceil snap", snap},
                               {"ceil zero", zero}});
            }
        }
        return lines;
    }

    static constexpr LineKey line(Direction side, std::string_view name) {
        return {words(side.axis).direction(side.forward), name};
    }

    static std::string_view comparison(Direction side) {
        if (side.axis == Axis::y) {
            return side.forward ? ">=" : "<";
        }
        return side.forward ? ">" : "<=";
    }

    static Step with_assumed_box(Step step, Vec2 size, TileSize tile) {
        if (size != Vec2(tile)) {
            step.shapes.push_back(rect_shape(Role::assumed, {*step.moves_box_to, tile},
                                             fmt::format("assumed {}×{}", tile.x, tile.y)));
        }
        return step;
    }

    static Step moved(Axis axis, double from, double move, const Box& box, TileSize tile) {
        return with_assumed_box(steps::moved(axis, from, move, box), box.size, tile);
    }

    static Step tested(Axis axis, bool forward, double speed, bool going) {
        const Direction side{axis, forward};
        const AxisWords name = words(side.axis);
        return {
            .at = line(side, "test"),
            .text = fmt::format("{} is {}, so the {} check {}.", name.move, speed,
                                name.direction(side.forward), going ? "runs" : "is skipped"),
            .work = fmt::format("{} {} 0: {}", speed, comparison(side), going),
            .values = {{std::string(name.move), speed}, {std::string(name.direction(side.forward)), going}}};
    }

    static Step divided(Axis axis, bool forward, const Box& box, double along, double across, TileSize tile) {
        const Vec2 pos = box.pos;
        const Vec2 g = oriented(axis, along, across);
        return {.at = line({axis, forward}, "divide"),
                .text = fmt::format("Measured in tiles, the top-left corner is at {}.", g),
                .work = fmt::format("{}/{} = {}, {}/{} = {}", pos.x, tile.x, g.x, pos.y, tile.y, g.y),
                .values = {{"gx", g.x}, {"gy", g.y}},
                .shapes = {point_shape(pos, fmt::format("g = {}", g))}};
    }

    static Step rounded(LineKey at, Axis axis, bool up, Vec2 g, int index, TileSize tile) {
        const AxisWords name = words(axis);
        const std::string work = fmt::format("{}({}) = {}", up ? "ceil" : "floor", g[axis], index);
        const Box strip{oriented<double>(axis, index, g[other(axis)]) * tile, tile};
        return {.at = at,
                .text = fmt::format("Rounding {} {} gives {} {}, which a tile-sized box has at its {} edge.",
                                    g[axis], up ? "up" : "down", name.line, index, name.edge(up)),
                .work = work,
                .values = {{std::string(name.index), index}},
                .shapes = {rect_shape(Role::candidate, strip, work),
                           point_shape(g * tile, fmt::format("g = {}", g))}};
    }

    static Step chose_column(Axis axis, bool forward, double along, double across, int index, TileSize tile) {
        return rounded(line({axis, forward}, "lead"), axis, forward, oriented(axis, along, across), index,
                       tile);
    }

    static Step chose_row(Axis axis, bool forward, bool up, double along, double across, int index,
                          TileSize tile) {
        return rounded(line({axis, forward}, up ? "ceil" : "floor"), other(axis), up,
                       oriented(axis, along, across), index, tile);
    }

    static Step snapped(Axis axis, bool forward, bool second, int lead, int beside, TileSize tile,
                        const Box& box, double to) {
        const Direction side{axis, forward};
        const Cell cell = cell_on(axis, lead, beside);
        Step step = steps::clamped(
            line(side, second ? "ceil snap" : "floor snap"), axis, box, to,
            fmt::format("Cell {} is solid, so {} snaps to the tile {} it.", cell, words(axis).pos,
                        side.forward ? "before" : "after"),
            fmt::format("({} {} 1) * {} = {}", cell[axis], side.forward ? '-' : '+', tile[axis], to));
        return with_assumed_box(std::move(step), box.size, tile);
    }

    static Step zeroed(Axis axis, bool forward, bool second) {
        const Direction side{axis, forward};
        const std::string name(words(side.axis).move);
        return {.at = line(side, second ? "ceil zero" : "floor zero"),
                .text = fmt::format("The box has hit something, so {} becomes 0.", name),
                .work = name + " = 0",
                .values = {{name, 0.0}}};
    }
};

template Algorithm describe<GridProbeNarration>();

} // namespace tileprobe

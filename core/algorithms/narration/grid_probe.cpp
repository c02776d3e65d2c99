// The floor/ceil tutorial, bit for bit. Its bugs are what the program is there to show: do not mend them.

#include "core/algorithms/narration/builtin.hpp"

namespace tileprobe {

struct GridProbe {
    struct Side {
        Axis axis;
        bool forward;
    };

    template <class Real, class Tracer>
    static Resolved<Real> move(Tiles<Tracer>& tiles, BoxOf<Real> box, Pair<Real> d, const Options& options,
                               Tracer& trace) {
        Pair<bool> hit;
        const auto check = [&](Side side) {
            const bool going = heading(side, d[side.axis]);
            trace(tested, side, d[side.axis], going);
            if (going && probe(tiles, box, d[side.axis], side, trace)) {
                hit[side.axis] = true;
            }
        };
        const auto resolve_axis = [&](Axis axis) {
            const Real from = box.pos[axis];
            box.pos[axis] += d[axis];
            trace(moved, axis, from, d[axis], box, tiles.size());
            check({axis, true});
            check({axis, false});
        };
        if (options[order_option] == Order::yx) {
            resolve_axis(Axis::y);
            resolve_axis(Axis::x);
        } else {
            resolve_axis(Axis::x);
            resolve_axis(Axis::y);
        }
        return {box.pos, hit};
    }

    /// Standing still counts as going down, and as going left. So a hit on the right, which zeroes dx,
    /// is followed by the left check in the same frame.
    template <class Real>
    static bool heading(Side side, Real speed) {
        return side.forward == (side.axis == Axis::y ? speed >= 0 : speed > 0);
    }

    /// Probes the two cells on one side of the box, which is taken to be exactly one tile.
    template <class Real, class Tracer>
    static bool probe(Tiles<Tracer>& tiles, BoxOf<Real>& box, Real& speed, Side side, Tracer& trace) {
        const Axis along = side.axis;
        const Axis across = other(along);
        const TileSize tile = tiles.size();

        const Pair<Real> g = box.pos / tile.as<Real>();
        trace(divided, side, box.pos, tile, g);
        const int lead = side.forward ? ceil_to_int(g[along]) : floor_to_int(g[along]);
        trace(rounded, line(side, "lead"), along, side.forward, g, lead, tile);

        bool hit = false;
        const auto read_cell = [&](bool up) {
            const int beside = up ? ceil_to_int(g[across]) : floor_to_int(g[across]);
            trace(rounded, line(side, up ? "ceil" : "floor"), across, up, g, beside, tile);

            const Cell cell = cell_on(along, lead, beside);
            const bool solid = tiles.solid_unchecked(cell);
            trace(steps::read, line(side, up ? "ceil read" : "floor read"), tiles.grid(), cell, solid);
            if (solid) {
                const Real to =
                    static_cast<Real>(side.forward ? lead - 1 : lead + 1) * static_cast<Real>(tile[along]);
                trace(snapped, side, up, cell, tile, box, to);
                box.pos[along] = to;
                speed = 0;
                trace(zeroed, side, up);
                hit = true;
            }
        };
        read_cell(false);
        read_cell(true);
        return hit;
    }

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

private:
    static constexpr LineKey line(Side side, std::string_view name) {
        return {words(side.axis).direction(side.forward), name};
    }

    static std::string_view comparison(Side side) {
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

    static Step tested(Side side, double speed, bool going) {
        const AxisWords name = words(side.axis);
        return {
            .at = line(side, "test"),
            .text = fmt::format("{} is {}, so the {} check {}.", name.move, speed,
                                name.direction(side.forward), going ? "runs" : "is skipped"),
            .work = fmt::format("{} {} 0: {}", speed, comparison(side), going),
            .values = {{std::string(name.move), speed}, {std::string(name.direction(side.forward)), going}}};
    }

    static Step divided(Side side, Vec2 pos, TileSize tile, Vec2 g) {
        return {.at = line(side, "divide"),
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

    static Step snapped(Side side, bool second, Cell cell, TileSize tile, const Box& box, double to) {
        const Axis axis = side.axis;
        Step step = steps::clamped(
            line(side, second ? "ceil snap" : "floor snap"), axis, box, to,
            fmt::format("Cell {} is solid, so {} snaps to the tile {} it.", cell, words(axis).pos,
                        side.forward ? "before" : "after"),
            fmt::format("({} {} 1) * {} = {}", cell[axis], side.forward ? '-' : '+', tile[axis], to));
        return with_assumed_box(std::move(step), box.size, tile);
    }

    static Step zeroed(Side side, bool second) {
        const std::string name(words(side.axis).move);
        return {.at = line(side, second ? "ceil zero" : "floor zero"),
                .text = fmt::format("The box has hit something, so {} becomes 0.", name),
                .work = name + " = 0",
                .values = {{name, 0.0}}};
    }
};

template Algorithm describe<GridProbe>();

} // namespace tileprobe

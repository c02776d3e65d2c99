#include "core/algorithms/narration/builtin.hpp"

namespace tileprobe {

struct EdgeScan {
    enum class Round : std::uint8_t { floor, trunc };
    enum class Edge : std::uint8_t { exclusive, inclusive };
    enum class Response : std::uint8_t { snap, cancel };
    static constexpr auto round = own_option<Round>(0);
    static constexpr auto edge = own_option<Edge>(1);
    static constexpr auto response = own_option<Response>(2);

    template <class Real, class Tracer>
    static Resolved<Real> move(Tiles<Tracer>& tiles, BoxOf<Real> box, Pair<Real> d, const Options& options,
                               Tracer& trace) {
        const TileSize tile = tiles.size();
        Pair<bool> hit;
        for (const Axis axis : options.axes()) {
            trace(steps::tested_for_move, axis, d[axis]);
            if (d[axis] == 0) {
                continue;
            }
            const Real from = box.pos[axis];
            box.pos[axis] += d[axis];
            trace(steps::moved, axis, from, d[axis], box);

            const auto line_of = [&](std::string_view name, Axis of, bool high) {
                const int index = line_of_edge(box.pos[of], box.size[of], tile[of], high, options);
                trace(located, steps::line(axis, name), box, of, high, tile, options, index);
                return index;
            };
            const bool forward = d[axis] > 0;
            const int lead = line_of(forward ? "lead high" : "lead low", axis, forward);
            const Span across{line_of("first", other(axis), false), line_of("last", other(axis), true)};

            for (const Cell cell : range_on(axis, {lead, lead}, across)) {
                const bool solid = tiles.solid(cell);
                trace(steps::read, steps::line(axis, "read"), tiles.grid(), cell, solid);
                hit[axis] = hit[axis] || solid;
            }
            trace(decided, axis, hit[axis]);

            if (hit[axis] && options[response] == Response::snap) {
                const Real to = flush_against(lead, forward, box.size[axis], tile[axis]);
                trace(steps::snapped, steps::line(axis, forward ? "forward" : "back"), axis, forward, lead,
                      tile[axis], box, to);
                box.pos[axis] = to;
            } else if (hit[axis]) {
                trace(cancelled, axis, box, from);
                box.pos[axis] = from;
            }
        }
        return {box.pos, hit};
    }

    /// The column or row of the box's low (left, top) or high (right, bottom) edge.
    template <class Real>
    static int line_of_edge(Real pos, Real size, int tile, bool high, const Options& options) {
        if (high && options[edge] == Edge::exclusive) {
            // This is ceil((pos + size) / tile) - 1, safe from rounding in the sum.
            return last_covered(pos, size, tile);
        }
        const Real in_tiles = (high ? pos + size : pos) / static_cast<Real>(tile);
        return options[round] == Round::floor ? floor_to_int(in_tiles) : static_cast<int>(in_tiles);
    }

    static Algorithm about() {
        return {
            .name = "edge-scan",
            .title = "Edge scan",
            .how_it_works =
                "Floor and ceil for a box of any size. It moves one axis at a time, finds the column or row "
                "of the leading edge, tests every cell that the edge spans, and snaps flush if one is solid.",
            .fails_when =
                {"A move is longer than a tile: it tunnels, or snaps to the inside of a thick wall.",
                 "edge=inclusive: the floor that the box rests on counts as a wall.",
                 "round=trunc: negative coordinates land in the wrong cell.",
                 "response=cancel: it stops short of walls by up to one move."},
            .options = {
                substeps_spec(),
                numbers_spec(),
                order_spec(),
                {.name = "round",
                 .help = "How a coordinate becomes a cell: rounded down, or cut toward zero like a cast.",
                 .values = {"floor", "trunc"},
                 .slot = round.slot},
                {.name = "edge",
                 .help = "Whether a right or bottom edge that is exactly on a grid line counts as in the "
                         "next cell (inclusive).",
                 .values = {"exclusive", "inclusive"},
                 .slot = edge.slot},
                {.name = "response",
                 .help = "On a hit, go flush to the wall, or back to where the axis started.",
                 .values = {"snap", "cancel"},
                 .slot = response.slot}}};
    }

    static Listing listing(const Options& options) {
        Listing lines;
        for (const Axis axis : options.axes()) {
            steps::append(
                lines, axis,
                {{"test", "if {dx} != 0:"},
                 {"move", "  {x} = {x} + {dx}"},
                 {"lead high", "  if {dx} > 0: {col} = " + formula("({x}+{w})/{tile_w}", true, options)},
                 {"lead low", "  else: {col} = " + formula("{x}/{tile_w}", false, options)},
                 {"first", "  first = " + formula("{y}/{tile_h}", false, options)},
                 {"last", "  last = " + formula("({y}+{h})/{tile_h}", true, options)},
                 {"each", "  for {row} from first to last:", "cell"},
                 {"read", "    hit = hit or solid(col, row)"},
                 {"hit", "  if hit:"}});
            if (options[response] == Response::snap) {
                steps::append(lines, axis,
                              {{"forward", "    if {dx} > 0: {x} = {col} * {tile_w} - {w}"},
                               {"back", "    else: {x} = ({col} + 1) * {tile_w}"}});
            } else {
                steps::append(lines, axis, {{"cancel", "    {x} = the old {x}"}});
            }
        }
        return lines;
    }

private:
    static std::string formula(std::string_view quotient, bool high, const Options& options) {
        if (high && options[edge] == Edge::exclusive) {
            return fmt::format("ceil({})-1", quotient);
        }
        return fmt::format("{}({})", options[round] == Round::floor ? "floor" : "trunc", quotient);
    }

    static Step located(LineKey at, const Box& box, Axis axis, bool high, TileSize tile,
                        const Options& options, int index) {
        const AxisWords name = words(axis);
        const std::string place = high ? fmt::format("({})", sum_text(box.pos[axis], box.size[axis]))
                                       : fmt::format("{}", box.pos[axis]);
        const Box strip{oriented<double>(axis, index * tile[axis], box.pos[other(axis)]),
                        oriented<double>(axis, tile[axis], box.size[other(axis)])};
        return {.at = at,
                .text =
                    fmt::format("The box's {} edge counts as in {} {}.", name.edge(high), name.line, index),
                .work = fmt::format("{} = {}",
                                    formula(fmt::format("{}/{}", place, tile[axis]), high, options), index),
                .values = {{std::string(name.index), index}},
                .shapes = {rect_shape(Role::candidate, strip),
                           edge_shape(box, axis, high, fmt::format("{} {}", name.index, index))}};
    }

    static Step decided(Axis axis, bool hit) {
        return {.at = steps::line(axis, "hit"),
                .text = hit ? "The leading edge is in a solid cell."
                            : "The leading edge is in no solid cell, so the move stands.",
                .work = fmt::format("{}", hit),
                .values = {{"hit", hit}}};
    }

    static Step cancelled(Axis axis, const Box& box, double from) {
        const std::string_view name = words(axis).pos;
        return steps::clamped(steps::line(axis, "cancel"), axis, box, from,
                              fmt::format("The move is taken back: {} is {} again.", name, from),
                              fmt::format("{} = {}", name, from));
    }
};

template Algorithm describe<EdgeScan>();

} // namespace tileprobe

// The rectangle tutorial, bit for bit. Its bugs are what the program is there to show: do not mend them.

#include "core/algorithms/narration/builtin.hpp"

namespace tileprobe {

struct RectIntersection {
    using Rect = BoxOf<int>;

    enum class Obstacles : std::uint8_t { corners, all, stale };
    static constexpr auto obstacles = own_option<Obstacles>(0);

    template <class Real, class Tracer>
    static Resolved<Real> move(Tiles<Tracer>& tiles, BoxOf<Real> box, Pair<Real> d, const Options& options,
                               Tracer& trace) {
        Pair<bool> hit;
        for (const Axis axis : options.axes()) {
            trace(steps::tested_for_move, axis, d[axis]);
            if (d[axis] != 0) {
                hit[axis] = move_axis(tiles, box, axis, d[axis], options[obstacles], trace);
            }
        }
        return {box.pos, hit};
    }

    template <class Real, class Tracer>
    static bool move_axis(Tiles<Tracer>& tiles, BoxOf<Real>& box, Axis axis, Real d, Obstacles source,
                          Tracer& trace) {
        const bool forward = d > 0;
        bool hit = false;
        const auto collide = [&](std::optional<Cell> obstacle) {
            if (obstacle && clamp(box, axis, forward, *obstacle, tiles.size(), trace)) {
                hit = true;
            }
        };

        std::array<std::optional<Cell>, 2> stale;
        if (source == Obstacles::stale) {
            stale = {solid_at_corner(tiles, box, axis, forward, false, trace),
                     solid_at_corner(tiles, box, axis, forward, true, trace)};
        }

        const Real from = box.pos[axis];
        box.pos[axis] += d;
        trace(moved, axis, from, d, box);

        switch (source) {
        case Obstacles::corners:
            collide(solid_at_corner(tiles, box, axis, forward, false, trace));
            collide(solid_at_corner(tiles, box, axis, forward, true, trace));
            break;
        case Obstacles::stale:
            collide(stale[0]);
            collide(stale[1]);
            break;
        case Obstacles::all: for_each_solid(tiles, box, axis, collide, trace); break;
        }
        return hit;
    }

    /// Brute force: every solid cell of the grid, in row order.
    template <class Real, class Tracer, class Collide>
    static void for_each_solid(Tiles<Tracer>& tiles, const BoxOf<Real>& box, Axis axis,
                               const Collide& collide, Tracer& trace) {
        const CellRange all = tiles.grid().range();
        trace(steps::listed, steps::line(axis, "each"), "Brute force looks at all of", all, tiles.size());

        // Only a cell under the box, wherever that is by then, can move it.
        const auto next = [&](Cell from) {
            if (tiles.watched()) {
                return all.first_from(from);
            }
            return shared_part(all, cells_under(Box(box.template as<int>()), tiles.size())).first_from(from);
        };
        auto unread = static_cast<std::uint32_t>(tiles.grid().cells().size());
        for (std::optional<Cell> cell = next(*all.begin()); cell; cell = next({cell->col + 1, cell->row})) {
            --unread;
            if (tiles.solid(*cell)) {
                trace(steps::read, steps::line(axis, "read"), tiles.grid(), *cell, true);
                collide(cell);
            }
        }
        tiles.skip(unread);
    }

    /// The cell under the first or second leading corner, if it is solid.
    template <class Real, class Tracer>
    static std::optional<Cell> solid_at_corner(Tiles<Tracer>& tiles, const BoxOf<Real>& box, Axis axis,
                                               bool forward, bool second, Tracer& trace) {
        const Pair<bool> far = oriented(axis, forward, second);
        const Pair<Real> corner{far.x ? box.end().x : box.pos.x, far.y ? box.end().y : box.pos.y};
        trace(took_corner, axis, far, corner);

        // Both the cast and the division cut toward zero.
        const Pair<int> pixel = corner.template as<int>();
        const Cell cell{pixel.x / tiles.size().x, pixel.y / tiles.size().y};
        trace(found_cell, axis, corner, pixel, tiles.size(), cell);

        const bool solid = tiles.solid_unchecked(cell);
        trace(steps::read, steps::line(axis, "read"), tiles.grid(), cell, solid);
        return solid ? std::optional(cell) : std::nullopt;
    }

    /// Moves the box to the edge of its overlap with `cell`, if they have one.
    template <class Real, class Tracer>
    static bool clamp(BoxOf<Real>& box, Axis axis, bool forward, Cell cell, TileSize tile, Tracer& trace) {
        const Rect a = box.template as<int>();
        trace(made_box_rect, axis, a);
        const Rect b = cell_box<int>(cell, tile);
        trace(made_tile_rect, axis, b);

        const Rect overlap = intersect(a, b, axis, trace);
        trace(intersected, axis, overlap);
        const int area = overlap.size.x * overlap.size.y;
        trace(measured, axis, overlap, area);
        if (area <= 0) {
            return false;
        }
        const auto to = static_cast<Real>(forward ? overlap.pos[axis] - a.size[axis] : overlap.end()[axis]);
        trace(clamped, axis, forward, overlap, a, box, to);
        box.pos[axis] = to;
        return true;
    }

    template <class Tracer>
    static Rect intersect(const Rect& a, const Rect& b, Axis moving, Tracer& trace) {
        bool meet = true;
        for (const Axis axis : both_axes) {
            const bool a_starts_first = a.pos[axis] < b.end()[axis];
            trace(compared, moving, axis, false, a, b, a_starts_first);
            const bool b_starts_first = b.pos[axis] < a.end()[axis];
            trace(compared, moving, axis, true, b, a, b_starts_first);
            meet = meet && a_starts_first && b_starts_first;
        }
        if (!meet) {
            return {};
        }
        const Pair<int> near = greatest(a.pos, b.pos);
        trace(took_near_edges, moving, a, b, near);
        const Pair<int> far = least(a.end(), b.end());
        trace(took_far_edges, moving, a, b, far);
        return {near, far - near};
    }

    static Algorithm about() {
        return {.name = "rect-intersection",
                .title = "Rectangle intersection",
                .how_it_works =
                    "Moves one axis at a time and looks up the cell under each of the two leading corners. "
                    "If one is solid, it intersects that tile's rectangle with the box's, both in whole "
                    "pixels, and clamps the box to the edge of the overlap.",
                .fails_when = {"The box is larger than a tile: a tile slips between the corners.",
                               "A move is longer than the box: it ends inside the wall, or tunnels.",
                               "The box changes size next to a wall: it is thrown along the other axis.",
                               "Positions are fractional: it sinks by less than a pixel and pops back.",
                               "Coordinates are negative: cutting toward zero picks the wrong cell.",
                               "The box reaches the edge of the map: it reads beyond the array."},
                .options = {substeps_spec(),
                            numbers_spec(Numbers::float32),
                            order_spec(),
                            {.name = "obstacles",
                             .help = "Which cells are tested: those under the leading corners, every solid "
                                     "one, or the corners' cells from before the move.",
                             .values = {"corners", "all", "stale"},
                             .slot = obstacles.slot}}};
    }

    static Listing listing(const Options& options) {
        Listing lines;
        const steps::NamedCode move{"move", "  {x} = {x} + {dx}"};
        const steps::NamedCode corner{"corner", "  for corner in leading corners:", "corner"};
        const steps::NamedCode cell{"cell", "    col, row = int(corner) / tile"};
        const steps::NamedCode read{"read", "    if solid(col, row):"};
        for (const Axis axis : options.axes()) {
            steps::append(lines, axis, {{"test", "if {dx} != 0:"}});
            switch (options[obstacles]) {
            case Obstacles::corners: steps::append(lines, axis, {move, corner, cell, read}); break;
            case Obstacles::all:
                steps::append(lines, axis,
                              {move, {"each", "  for col, row in the whole grid:", "solid cell"}, read});
                break;
            case Obstacles::stale:
                steps::append(lines, axis,
                              {corner,
                               cell,
                               {"read", "    if solid(col, row): keep it"},
                               move,
                               {"each", "  for col, row that were kept:", "kept cell"}});
                break;
            }
            steps::append(lines, axis,
                          {{"a", "      a = int(x, y, w, h)"},
                           {"b", "      b = rect of the cell"},
                           {"a.left", "      if a.left < b.right"},
                           {"b.left", "      and b.left < a.right"},
                           {"a.top", "      and a.top < b.bottom"},
                           {"b.top", "      and b.top < a.bottom:"},
                           {"near", "        near = max(left, top)"},
                           {"far", "        far = min(right, bottom)"},
                           {"overlap", "      o = near to far, or nothing"},
                           {"area", "      if o.w * o.h > 0:"},
                           {"forward", "        if {dx} > 0: {x} = o.{left} - a.{w}"},
                           {"back", "        else: {x} = o.{right}"}});
        }
        return lines;
    }

private:
    static std::string rect_text(const Rect& rect) {
        return fmt::format("{}, {}, {}×{}", rect.pos.x, rect.pos.y, rect.size.x, rect.size.y);
    }

    static Step moved(Axis axis, double from, double move, const Box& box) {
        Step step = steps::moved(axis, from, move, box);
        step.shapes.push_back(rect_shape(Role::corners, box));
        return step;
    }

    static Step took_corner(Axis axis, Pair<bool> far, Vec2 corner) {
        const std::string name = fmt::format("{} {}", words(Axis::y).edge(far.y), words(Axis::x).edge(far.x));
        return {.at = steps::line(axis, "corner"),
                .text = fmt::format("The {} corner leads, at {}.", name, corner),
                .work = fmt::format("{} = {}", name, corner),
                .values = {{"corner", corner}},
                .shapes = {point_shape(corner, fmt::format("{}", corner))}};
    }

    static Step found_cell(Axis axis, Vec2 corner, Pair<int> pixel, TileSize tile, Cell cell) {
        const std::string work =
            fmt::format("{}/{} → {}, {}/{} → {}", pixel.x, tile.x, cell.col, pixel.y, tile.y, cell.row);
        return {.at = steps::line(axis, "cell"),
                .text = fmt::format(
                    "Dividing by the tile size and dropping the fraction puts the corner in cell {}.", cell),
                .work = work,
                .values = {{"pixel", Vec2(pixel)}, {"col", cell.col}, {"row", cell.row}},
                .shapes = {rect_shape(Role::candidate, cell_box(cell, tile), work), point_shape(corner)}};
    }

    static Step made_box_rect(Axis axis, const Rect& a) {
        return {.at = steps::line(axis, "a"),
                .text = fmt::format("In whole pixels, the box is {} at {}.", size_text(a.size), a.pos),
                .work = rect_text(a),
                .values = {{"box", Box(a)}},
                .shapes = {rect_shape(Role::candidate, a, "a: " + rect_text(a))}};
    }

    static Step made_tile_rect(Axis axis, const Rect& b) {
        return {.at = steps::line(axis, "b"),
                .text = fmt::format("The obstacle is {} at {}.", size_text(b.size), b.pos),
                .work = rect_text(b),
                .values = {{"obstacle", Box(b)}},
                .shapes = {rect_shape(Role::obstacle, b, "b: " + rect_text(b))}};
    }

    static Step compared(Axis moving, Axis axis, bool tile_first, const Rect& low, const Rect& high,
                         bool before) {
        constexpr Pair<std::array<std::string_view, 2>> names{{"a.left", "b.left"}, {"a.top", "b.top"}};
        const AxisWords name = words(axis);
        const int start = low.pos[axis];
        const int end = high.end()[axis];
        const std::string_view miss = start == end ? "only touches" : "is past";
        return {.at = steps::line(moving, names[axis][tile_first ? 1 : 0]),
                .text = fmt::format("The {}'s {} edge {} the {}'s {} edge{}.", tile_first ? "tile" : "box",
                                    name.low_edge, before ? "is before" : miss, tile_first ? "box" : "tile",
                                    name.high_edge, before ? "" : ", so they do not overlap"),
                .work = fmt::format("{} < {}: {}", start, end, before),
                .values = {{std::string(name.low_edge), start},
                           {std::string(name.high_edge), end},
                           {"before", before}},
                .shapes = {edge_shape(low, axis, false, fmt::format("{} {}", name.low_edge, start)),
                           edge_shape(high, axis, true, fmt::format("{} {}", name.high_edge, end))}};
    }

    static Step took_near_edges(Axis axis, const Rect& a, const Rect& b, Pair<int> near) {
        return {.at = steps::line(axis, "near"),
                .text = fmt::format("The overlap starts at the greater left and the greater top, {}.", near),
                .work =
                    fmt::format("max({}, {}), max({}, {}) = {}", a.pos.x, b.pos.x, a.pos.y, b.pos.y, near),
                .values = {{"left", near.x}, {"top", near.y}},
                .shapes = {point_shape(near, fmt::format("near {}", near))}};
    }

    static Step took_far_edges(Axis axis, const Rect& a, const Rect& b, Pair<int> far) {
        return {.at = steps::line(axis, "far"),
                .text = fmt::format("The overlap ends at the lesser right and the lesser bottom, {}.", far),
                .work = fmt::format("min({}, {}), min({}, {}) = {}", a.end().x, b.end().x, a.end().y,
                                    b.end().y, far),
                .values = {{"right", far.x}, {"bottom", far.y}},
                .shapes = {point_shape(far, fmt::format("far {}", far))}};
    }

    static std::vector<Shape> overlap_shapes(const Rect& overlap) {
        if (overlap == Rect{}) {
            return {};
        }
        return {rect_shape(Role::overlap, overlap, fmt::format("{}×{}", overlap.size.x, overlap.size.y))};
    }

    static Step intersected(Axis axis, const Rect& overlap) {
        return {.at = steps::line(axis, "overlap"),
                .text = overlap == Rect{}
                            ? "The box and the tile share nothing."
                            : fmt::format("The box and the tile share {} px.", size_text(overlap.size)),
                .work = rect_text(overlap),
                .values = {{"overlap", Box(overlap)}},
                .shapes = overlap_shapes(overlap)};
    }

    static Step measured(Axis axis, const Rect& overlap, int area) {
        return {.at = steps::line(axis, "area"),
                .text = fmt::format("The overlap's area is {}, so the box {}.", area,
                                    area > 0 ? "must be moved" : "stays"),
                .work = fmt::format("{} * {} = {} > 0: {}", overlap.size.x, overlap.size.y, area, area > 0),
                .values = {{"area", area}},
                .shapes = overlap_shapes(overlap)};
    }

    static Step clamped(Axis axis, bool forward, const Rect& overlap, const Rect& a, const Box& box,
                        double to) {
        const AxisWords name = words(axis);
        Step step =
            steps::clamped(steps::line(axis, forward ? "forward" : "back"), axis, box, to,
                           fmt::format("The box's {} edge is clamped to the overlap's {} edge: {} = {}.",
                                       name.edge(forward), name.edge(!forward), name.pos, to),
                           forward ? fmt::format("{} - {} = {}", overlap.pos[axis], a.size[axis], to)
                                   : fmt::format("{} + {} = {}", overlap.pos[axis], overlap.size[axis], to));
        step.shapes.push_back(rect_shape(Role::corners, box.at(*step.moves_box_to)));
        return step;
    }
};

template Algorithm describe<RectIntersection>();

} // namespace tileprobe

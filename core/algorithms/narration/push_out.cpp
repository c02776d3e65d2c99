#include "core/algorithms/narration/builtin.hpp"

#include <tuple>

namespace tileprobe {

struct PushOut {
    enum class TileOrder : std::uint8_t { rows, reverse, largest };
    static constexpr auto tile_order = own_option<TileOrder>(0);

    /// The solid cells under a box. The limit on the box's size fixes their room, so nothing is allocated.
    class Contacts {
    public:
        struct Contact {
            int col, row; // Not a Cell, whose zeroing would be paid for the whole array on every move.
            double area;
        };

        void add(Cell cell, double area) { items_.at(count_++) = {cell.col, cell.row, area}; }
        Contact* begin() { return items_.data(); }
        Contact* end() { return items_.data() + count_; }
        std::span<const Contact> all() const { return {items_.data(), count_}; }

    private:
        static constexpr std::size_t side = limits::box_tiles + 1;
        std::array<Contact, side * side> items_;
        std::size_t count_ = 0;
    };

    template <class Real, class Tracer>
    static Resolved<Real> move(Tiles<Tracer>& tiles, BoxOf<Real> box, Pair<Real> d, const Options& options,
                               Tracer& trace) {
        const TileSize tile = tiles.size();
        const Pair<Real> from = box.pos;
        box.pos = box.pos + d;
        trace(moved, from, d, box);

        Contacts contacts;
        find_contacts(tiles, box, contacts, trace);
        sort(contacts, options[tile_order]);
        trace(sorted, contacts, tile);

        Pair<bool> hit;
        for (const Contacts::Contact& contact : contacts) {
            const Cell cell{contact.col, contact.row};
            const BoxOf<Real> obstacle = cell_box<Real>(cell, tile);
            const bool overlapping = cells_under(box, tile).contains(cell);
            trace(checked, cell, obstacle, overlapping);
            if (!overlapping) {
                continue;
            }
            const BoxOf<Real> overlap = shared_part(box, obstacle);
            trace(measured, overlap);

            const Axis axis = overlap.size.x < overlap.size.y ? Axis::x : Axis::y;
            trace(chose_axis, overlap, axis);

            const Real push =
                box.centre()[axis] <= obstacle.centre()[axis] ? -overlap.size[axis] : overlap.size[axis];
            const Real to = box.pos[axis] + push;
            trace(pushed, axis, box, push, to);
            box.pos[axis] = to;
            hit[axis] = true;
        }
        return {box.pos, hit};
    }

    template <class Real, class Tracer>
    static void find_contacts(Tiles<Tracer>& tiles, const BoxOf<Real>& box, Contacts& contacts,
                              Tracer& trace) {
        CellRange under = cells_under(box, tiles.size());
        for (const Axis axis : both_axes) {
            // Far from the origin, float32 is coarser than a small tile, and a box can seem wider than it is.
            under[axis].last = std::min(under[axis].last, under[axis].first + limits::box_tiles);
        }
        trace(steps::listed, LineKey{"", "under"}, "The box now covers", under, tiles.size());
        for (const Cell cell : under) {
            const bool solid = tiles.solid(cell);
            trace(steps::read, LineKey{"", "read"}, tiles.grid(), cell, solid);
            if (solid) {
                const Pair<Real> shared = shared_part(box, cell_box<Real>(cell, tiles.size())).size;
                contacts.add(cell, shared.x * shared.y);
            }
        }
    }

    static void sort(Contacts& contacts, TileOrder order) {
        if (order == TileOrder::reverse) {
            std::reverse(contacts.begin(), contacts.end());
        } else if (order == TileOrder::largest) {
            std::sort(contacts.begin(), contacts.end(),
                      [](const Contacts::Contact& a, const Contacts::Contact& b) {
                          return std::tuple(-a.area, a.row, a.col) < std::tuple(-b.area, b.row, b.col);
                      });
        }
    }

    static Algorithm about() {
        return {
            .name = "push-out",
            .title = "Push out",
            .how_it_works =
                "Moves on both axes at once, lists the solid cells under the box, and pushes the box out of "
                "each in turn, along the axis on which the overlap is smaller.",
            .fails_when =
                {"The box slides over a seam: the next tile's overlap is narrower than it is deep, so it "
                 "acts as a wall.",
                 "A move is longer than half the box or the tile: the way out is on the wrong side.",
                 "The box is wedged between tiles: one push puts it into the other."},
            .options = {
                substeps_spec(),
                numbers_spec(),
                {.name = "tiles",
                 .help = "The order in which the cells push: by rows, backward, or largest overlap first.",
                 .values = {"rows", "reverse", "largest"},
                 .slot = tile_order.slot}}};
    }

    static Listing listing(const Options& options) {
        constexpr std::array orders{"keep hits in row order", "reverse hits",
                                    "sort hits, largest overlap first"};
        Listing lines;
        steps::append(lines, "",
                      {{"move", "x, y = x + dx, y + dy"},
                       {"under", "for cell under the box:", "cell"},
                       {"read", "  if solid(cell): add it to hits"},
                       {"sort", orders.at(static_cast<std::size_t>(options[tile_order]))},
                       {"each", "for cell in hits:", "hit"},
                       {"check", "  if the box still overlaps cell:"},
                       {"overlap", "    o = intersect(box, cell)"},
                       {"axis", "    if o.w < o.h:"},
                       {"x", "      x = x ± o.w  # away from cell"},
                       {"else", "    else:"},
                       {"y", "      y = y ± o.h"}});
        return lines;
    }

private:
    static Step moved(Vec2 from, Vec2 move, const Box& box) {
        return {.at = {"", "move"},
                .text = fmt::format("Move on both axes without looking, to {}.", box.pos),
                .work = fmt::format("{} = {}, {} = {}", sum_text(from.x, move.x), box.pos.x,
                                    sum_text(from.y, move.y), box.pos.y),
                .values = {{"x", box.pos.x}, {"y", box.pos.y}},
                .shapes = {rect_shape(Role::tentative, box)},
                .moves_box_to = box.pos};
    }

    static Step sorted(const Contacts& contacts, TileSize tile) {
        constexpr std::size_t most_named = 8;
        const std::span<const Contacts::Contact> all = contacts.all();
        Step step{.at = {"", "sort"}, .values = {{"hits", static_cast<int>(all.size())}}};
        for (std::size_t index = 0; index < std::min(all.size(), most_named); ++index) {
            const Cell cell{all[index].col, all[index].row};
            step.work += fmt::format("{}{}", index == 0 ? "" : ", ", cell);
            step.values.push_back({fmt::format("area_{}", index + 1), all[index].area});
            step.shapes.push_back(rect_shape(Role::candidate, cell_box(cell, tile),
                                             fmt::format("#{}, area {}", index + 1, all[index].area)));
        }
        step.work += all.size() > most_named ? ", …" : "";
        step.text = all.empty() ? "No solid cell is under the box."
                                : fmt::format("The cells push in this order: {}.", step.work);
        step.work = all.empty() ? "none" : step.work;
        return step;
    }

    static Step checked(Cell cell, const Box& obstacle, bool overlapping) {
        return {.at = {"", "check"},
                .text = overlapping ? fmt::format("The box overlaps cell {}.", cell)
                                    : fmt::format("An earlier push has cleared cell {}.", cell),
                .work = fmt::format("{}: {}", cell, overlapping),
                .values = {{"cell", cell}, {"overlapping", overlapping}},
                .shapes = {rect_shape(Role::obstacle, obstacle)}};
    }

    static Shape overlap_shape(const Box& overlap) {
        return rect_shape(Role::overlap, overlap, fmt::format("{}×{}", overlap.size.x, overlap.size.y));
    }

    static Step measured(const Box& overlap) {
        return {.at = {"", "overlap"},
                .text = fmt::format("The box and the tile share {} px.", size_text(overlap.size)),
                .work = size_text(overlap.size),
                .values = {{"overlap", overlap}},
                .shapes = {overlap_shape(overlap)}};
    }

    static Step chose_axis(const Box& overlap, Axis axis) {
        return {
            .at = {"", "axis"},
            .text =
                axis == Axis::x
                    ? "The overlap is narrower than it is tall, so the short way out is sideways."
                    : "The overlap is at least as wide as it is tall, so the short way out is up or down.",
            .work = fmt::format("{} < {}: {}", overlap.size.x, overlap.size.y, axis == Axis::x),
            .values = {{"sideways", axis == Axis::x}},
            .shapes = {overlap_shape(overlap)}};
    }

    static Step pushed(Axis axis, const Box& box, double push, double to) {
        return steps::clamped({"", words(axis).pos}, axis, box, to,
                              fmt::format("The box is pushed {} px {}, away from the tile's centre.",
                                          std::abs(push), words(axis).direction(push > 0)),
                              fmt::format("{} = {}", sum_text(box.pos[axis], push), to));
    }
};

template Algorithm describe<PushOut>();

} // namespace tileprobe

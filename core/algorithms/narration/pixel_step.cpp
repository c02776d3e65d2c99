#include "core/algorithms/narration/builtin.hpp"

namespace tileprobe {

struct PixelStep {
    template <class Real, class Tracer>
    static Resolved<Real> move(Tiles<Tracer>& tiles, BoxOf<Real> box, Pair<Real> d, const Options& options,
                               Tracer& trace) {
        Pair<bool> hit;
        for (const Axis axis : options.axes()) {
            const Real target = box.pos[axis] + d[axis];
            Pair<int> pixel{floor_to_int(box.pos.x), floor_to_int(box.pos.y)};
            const int goal = floor_to_int(target);
            trace(planned, axis, box, d[axis], target, pixel[axis], goal);

            const int step = goal > pixel[axis] ? 1 : -1;
            for (bool first = true; pixel[axis] != goal; first = false) {
                const BoxOf<Real> next = box.at((pixel + oriented(axis, step, 0)).template as<Real>());
                trace(tried, axis, next);

                // A whole box that was free one pixel ago can only meet something with its leading edge.
                CellRange cells = cells_under(next, tiles.size());
                if (!first) {
                    const int lead = step > 0 ? cells[axis].last : cells[axis].first;
                    cells[axis] = {lead, lead};
                }
                hit[axis] = any_solid(tiles, cells, axis, trace);
                if (hit[axis]) {
                    break;
                }
                pixel[axis] += step;
                trace(advanced, axis, next.pos);

                if (!first && !tiles.watched()) {
                    const int alike = pixels_alike(pixel[axis], goal, box.size[axis], tiles.size()[axis]);
                    pixel[axis] += step * alike;
                    tiles.skip(alike * cells[other(axis)].count());
                }
            }

            box.pos[axis] = hit[axis] ? static_cast<Real>(pixel[axis]) : target;
            trace(ended, axis, box.pos, hit[axis]);
        }
        return {box.pos, hit};
    }

    template <class Tracer>
    static bool any_solid(Tiles<Tracer>& tiles, const CellRange& cells, Axis axis, Tracer& trace) {
        for (const Cell cell : cells) {
            const bool solid = tiles.solid(cell);
            trace(steps::read, steps::line(axis, "read"), tiles.grid(), cell, solid);
            if (solid) {
                return true;
            }
        }
        return false;
    }

    /// How many more pixels toward `goal` would read the same column or row as `pixel` did.
    template <class Real>
    static int pixels_alike(int pixel, int goal, Real size, int tile) {
        const auto line_after = [&](int count) {
            return goal > pixel ? last_covered(static_cast<Real>(pixel + count), size, tile)
                                : first_covered(static_cast<Real>(pixel - count), tile);
        };
        const int line = line_after(0);
        int count = 0;
        for (int leap = tile / 2; leap > 0; leap /= 2) {
            if (count + leap <= std::abs(goal - pixel) && line_after(count + leap) == line) {
                count += leap;
            }
        }
        return count;
    }

    static Algorithm about() {
        return {
            .name = "pixel-step",
            .title = "Pixel step",
            .how_it_works = "The box collides at the whole pixel under its position, and keeps the fraction "
                            "for later. On each axis it walks one pixel at a time, and stops before the "
                            "first that overlaps a solid cell.",
            .fails_when =
                {"A scene unit is more than a screen pixel (tolerance below 1): the dropped fraction shows.",
                 "The box is smaller than 3 px.", "The box starts inside a wall: it cannot walk out.",
                 "Moves are long: it stays correct, but reads cells for every pixel."},
            .options = {substeps_spec(), numbers_spec(), order_spec()}};
    }

    static Listing listing(const Options& options) {
        Listing lines;
        for (const Axis axis : options.axes()) {
            steps::append(lines, axis,
                          {{"plan", "p, goal = floor({x}), floor({x} + {dx})"},
                           {"while", "while p != goal and not hit:", "pixel"},
                           {"next", "  next = p ± 1  # toward goal"},
                           {"each", "  for cell ahead of box at next:", "cell"},
                           {"read", "    hit = hit or solid(cell)"},
                           {"advance", "  if not hit: p = next"},
                           {"stop", "if hit: {x} = p"},
                           {"arrive", "else: {x} = {x} + {dx}"}});
        }
        return lines;
    }

private:
    static Step planned(Axis axis, const Box& box, double move, double target, int pixel, int goal) {
        const AxisWords name = words(axis);
        return {
            .at = steps::line(axis, "plan"),
            .text =
                pixel == goal
                    ? fmt::format("{} stays within pixel {}, so there is nothing to test.", name.pos, pixel)
                    : fmt::format("The box has {} to walk, from {} = {} to {}.",
                                  counted(std::abs(goal - pixel), "pixel"), name.pos, pixel, goal),
            .work = fmt::format("floor({}) = {}, floor({}) = {}", box.pos[axis], pixel,
                                sum_text(box.pos[axis], move), goal),
            .values = {{"pixel", pixel}, {"target", target}, {"goal", goal}},
            .shapes = {rect_shape(Role::tentative, box.at(oriented(axis, target, box.pos[other(axis)])))}};
    }

    static Step tried(Axis axis, const Box& next) {
        const std::string work = fmt::format("{} = {}", words(axis).pos, next.pos[axis]);
        return {.at = steps::line(axis, "next"),
                .text = fmt::format("Try the box at the whole pixel {}.", next.pos),
                .work = work,
                .values = {{"next", next.pos[axis]}},
                .shapes = {rect_shape(Role::candidate, next, work)}};
    }

    static Step advanced(Axis axis, Vec2 pixel) {
        return {.at = steps::line(axis, "advance"),
                .text = "That pixel is free, so the box takes it.",
                .work = fmt::format("p = {}", pixel[axis]),
                .values = {{"pixel", pixel[axis]}},
                .moves_box_to = pixel};
    }

    static Step ended(Axis axis, Vec2 pos, bool hit) {
        const std::string name(words(axis).pos);
        return {.at = steps::line(axis, hit ? "stop" : "arrive"),
                .text =
                    hit ? fmt::format("The next pixel is not free: {} stops at {} and drops its fraction.",
                                      name, pos[axis])
                        : fmt::format("Nothing is in the way: {} becomes {}, and keeps any fraction.", name,
                                      pos[axis]),
                .work = fmt::format("{} = {}", name, pos[axis]),
                .values = {{name, pos[axis]}},
                .moves_box_to = pos};
    }
};

template Algorithm describe<PixelStep>();

} // namespace tileprobe

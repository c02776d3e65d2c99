#include "core/model/free_space.hpp"

#include <tuple>

namespace tileprobe {
namespace {

/// The first free position from `box` on in one direction, no further than `reach`.
std::optional<double> first_free_along(const Grid& grid, const Box& box, Axis axis, bool forward,
                                       double reach) {
    const int tile = grid.tile()[axis];
    const double size = box.size[axis];
    const CellRange under = cells_under(box, grid.tile());
    double pos = box.pos[axis];
    // Walk the lines from the box's trailing side. Each one that is in the way moves the box just past it.
    for (int line = forward ? under[axis].first : under[axis].last;
         forward ? flush_before(line, size, tile) < pos : pos < flush_after<double>(line, tile);
         line += forward ? 1 : -1) {
        if (grid.any_solid(range_on(axis, {line, line}, under[other(axis)]))) {
            pos = flush_against(line, !forward, size, tile);
            if (std::abs(pos - box.pos[axis]) > reach) {
                return std::nullopt;
            }
        }
    }
    return pos;
}

/// The cells covered on one axis at each place on the way where that can change, in order of travel.
std::vector<Span> stations(double from, double to, double size, int tile) {
    std::vector<double> places{from, to};
    const Span lines = span_between(from, to, size, tile);
    for (int line = lines.first; line <= lines.last; ++line) {
        for (const double place : {flush_before(line, size, tile), flush_after<double>(line, tile)}) {
            if (std::min(from, to) < place && place < std::max(from, to)) {
                places.push_back(place);
            }
        }
    }
    std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
    if (to < from) {
        std::reverse(places.begin(), places.end());
    }
    std::vector<Span> spans;
    spans.reserve(places.size());
    for (const double place : places) {
        spans.push_back(span_between(place, place, size, tile));
    }
    return spans;
}

/// The lines of `next` that `here` does not cover.
Span newly_covered(Span here, Span next) {
    return next.first < here.first ? Span{next.first, here.first - 1} : Span{here.last + 1, next.last};
}

/// A flood fill over the stations. A grown tile is wider than the gap between two stations, so the way
/// between two free neighbours is free.
bool search_path(const Grid& grid, const Box& box, Vec2 to) {
    const Pair<std::vector<Span>> spans{stations(box.pos.x, to.x, box.size.x, grid.tile().x),
                                        stations(box.pos.y, to.y, box.size.y, grid.tile().y)};
    const Pair<int> goal{static_cast<int>(spans.x.size()) - 1, static_cast<int>(spans.y.size()) - 1};
    std::vector<bool> seen(spans.x.size() * spans.y.size());
    std::vector<Pair<int>> open{{0, 0}};
    while (!open.empty() && open.back() != goal) {
        const Pair<int> here = open.back();
        open.pop_back();
        // Steps toward the goal go on the stack last, and so are tried first.
        for (const Pair<int> step : {Pair<int>{-1, 0}, Pair<int>{0, -1}, Pair<int>{1, 0}, Pair<int>{0, 1}}) {
            const Axis axis = step.x != 0 ? Axis::x : Axis::y;
            const Pair<int> next = here + step;
            const std::size_t index = next.y * spans.x.size() + next.x;
            if (next[axis] < 0 || next[axis] > goal[axis] || seen[index]) {
                continue;
            }
            seen[index] = true;
            const Span entered = newly_covered(spans[axis][here[axis]], spans[axis][next[axis]]);
            if (!grid.any_solid(range_on(axis, entered, spans[other(axis)][here[other(axis)]]))) {
                open.push_back(next);
            }
        }
    }
    return !open.empty();
}

} // namespace

std::optional<Vec2> nearest_free(const Grid& grid, const Box& box) {
    // The answer is level with the box or flush with a grid line. Along the tile's longer side only a few
    // such levels are within reach, and each of them needs one scan in both directions.
    const Axis level_axis = grid.tile().x > grid.tile().y ? Axis::x : Axis::y;
    const Axis scan_axis = other(level_axis);
    const auto rank = [&](Vec2 pos) {
        const Vec2 away = pos - box.pos;
        return std::tuple(max_norm(away), std::abs(away.x) + std::abs(away.y), pos.y, pos.x);
    };

    std::optional<Vec2> best;
    double reach = depth_cap(grid.tile());
    const auto try_level = [&](double level) {
        if (std::abs(level - box.pos[level_axis]) > reach) {
            return false;
        }
        const Box start = box.at(oriented(level_axis, level, box.pos[scan_axis]));
        for (const bool forward : {false, true}) {
            if (const std::optional<double> found =
                    first_free_along(grid, start, scan_axis, forward, reach)) {
                const Vec2 pos = oriented(level_axis, level, *found);
                best = best && rank(*best) < rank(pos) ? best : pos;
                reach = max_norm(*best - box.pos);
            }
        }
        return true;
    };

    const int tile = grid.tile()[level_axis];
    const Span under = cells_under(box, grid.tile())[level_axis];
    bool in_reach = try_level(box.pos[level_axis]);
    for (int step = 0; in_reach; ++step) {
        in_reach = try_level(flush_before(under.last - step, box.size[level_axis], tile));
        in_reach = try_level(flush_after<double>(under.first + step, tile)) || in_reach;
    }
    return best;
}

Vec2 forgiven_size(Vec2 size, TileSize tile, double slack) {
    for (const Axis axis : both_axes) {
        const double whole = floor_to_int(size[axis] / tile[axis]) * tile[axis];
        if (whole > 0 && size[axis] - whole < slack) {
            size[axis] = whole;
        }
    }
    return size;
}

bool has_free_path(const Grid& grid, const Box& box, Vec2 to) {
    const auto free_by_way_of = [&](Vec2 bend) {
        return !grid.any_solid(cells_between(box, bend, grid.tile())) &&
               !grid.any_solid(cells_between(box.at(bend), to, grid.tile()));
    };
    return free_by_way_of({to.x, box.pos.y}) || free_by_way_of({box.pos.x, to.y}) ||
           search_path(grid, box, to);
}

} // namespace tileprobe

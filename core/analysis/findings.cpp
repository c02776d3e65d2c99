#include "core/analysis/findings.hpp"

#include "core/analysis/measures.hpp"
#include "core/model/free_space.hpp"
#include "core/model/scene.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

/// Writes the findings of one frame. Each message is what happened, then at most one sentence on the setting.
class Explainer {
public:
    Explainer(const Grid& grid, const JudgedFrame& frame)
        : grid_(grid),
          frame_(frame),
          start_(frame.request.box),
          end_(start_.at(frame.outcome.to)),
          tile_(grid.tile()) {}

    Finding explain(Kind kind) const {
        Finding finding{
            .kind = kind, .size = frame_.verdict.sizes[kind], .fault = frame_.verdict.faults.has(kind)};
        switch (kind) {
        case Kind::started_inside: inside(finding, start_, "started"); break;
        case Kind::embedded: inside(finding, end_, "ended"); break;
        case Kind::teleported: teleported(finding); break;
        case Kind::stopped_short: stopped_short(finding); break;
        case Kind::tunnelled: tunnelled(finding); break;
        case Kind::out_of_bounds: out_of_bounds(finding); break;
        }
        return finding;
    }

private:
    static std::string px(double size) { return fmt::format("{} px", size); }

    void inside(Finding& finding, const Box& box, std::string_view verb) const {
        const bool at_end = finding.kind == Kind::embedded;
        double most = -1;
        for (const Cell cell : cells_under(box, tile_)) {
            const Box shared = shared_part(box, cell_box(cell, tile_));
            if (!grid_.solid(cell)) {
                continue;
            }
            if (shared.size.x * shared.size.y > most) {
                most = shared.size.x * shared.size.y;
                finding.cell = cell;
            }
            if (at_end) {
                finding.shapes.push_back(rect_shape(Role::fault_area, shared));
            }
        }
        const std::optional<Vec2> free = nearest_free(grid_, box_for_depth(grid_, box, frame_.tolerance));
        const std::string how_deep = (free ? "" : "at least ") + px(finding.size);
        finding.headline = at_end ? how_deep + " inside a wall" : "Started " + how_deep + " inside";
        finding.message = fmt::format("The box {} {} inside the solid cell {}.", verb, how_deep,
                                      finding.cell.value_or(Cell{}));
        finding.message += at_end ? why_embedded(finding) : size_change();
        finding.shapes.push_back({Role::fault_jump, box.pos, free.value_or(box.pos),
                                  how_deep + (at_end ? " deep" : " deep at the start")});
    }

    std::string why_embedded(const Finding& finding) const {
        if (!finding.fault) {
            return " That is less than a screen pixel.";
        }
        if (frame_.size_changed || started_inside()) {
            return frame_.size_changed ? size_change() : " It was already inside when the frame began.";
        }
        if (std::string fast = long_move(); !fast.empty()) {
            return fast;
        }
        for (const Axis axis : {Axis::y, Axis::x}) {
            if (end_.size[axis] > tile_[axis]) {
                return fmt::format(
                    " The box is {} than a tile, so a test of one tile or of its corners can miss a cell.",
                    axis == Axis::x ? "wider" : "taller");
            }
        }
        return end_.pos.x < 0 || end_.pos.y < 0
                   ? " Its position is negative, where cutting toward zero picks the wrong cell."
                   : "";
    }

    void teleported(Finding& finding) const {
        const Axis axis = overshoot(frame_.request, end_.pos).axis;
        const Vec2 target = start_.pos + frame_.request.move;
        const Box expected =
            start_.at(least(greatest(end_.pos, least(start_.pos, target)), greatest(start_.pos, target)));
        const std::string_view direction = words(axis).direction(end_.pos[axis] > expected.pos[axis]);
        finding.cell = grid_.first_solid(cells_under(start_.at(target), tile_));
        finding.headline = fmt::format("Jumped {} {}", px(finding.size), direction);
        finding.message =
            fmt::format("The box jumped {} {}, further than its move could take it{}.", px(finding.size),
                        direction, finding.cell ? fmt::format(", on meeting cell {}", *finding.cell) : "");
        if (frame_.size_changed || started_inside()) {
            finding.message +=
                frame_.size_changed
                    ? size_change()
                    : " It began the frame inside a wall, and was thrown further than the way out.";
        } else if (!finding.cell && end_.pos == Vec2(end_.pos.as<int>()) && finding.size < 1) {
            finding.message += " It was rounded to a whole pixel.";
        } else {
            finding.message += setting_of_stop(axis);
        }
        finding.shapes = {{Role::fault_jump, expected.centre(), end_.centre(), "jumped " + px(finding.size)}};
    }

    void stopped_short(Finding& finding) const {
        const Shortfall lost = shortfall(grid_, frame_.request, end_.pos, frame_.tolerance);
        const Axis axis = lost.axis;
        const bool forward = frame_.request.move[axis] > 0;
        const std::string_view direction = words(axis).direction(forward);
        // The referee looks no further than it must. A sentence is better for naming a wall just beyond that.
        const Gap gap =
            gap_ahead(grid_, frame_.request, end_.pos, axis, frame_.tolerance, finding.size + tile_[axis]);
        const std::optional<Cell> seam = seam_ahead(axis);

        finding.cell = seam ? seam : gap.cell;
        finding.headline = fmt::format("Stopped {} short", px(finding.size));
        if (!seam && gap.cell && gap.size == finding.size) {
            finding.message = fmt::format("Going {}, the box stopped {} short of cell {}.", direction,
                                          px(finding.size), *gap.cell);
        } else {
            finding.message = fmt::format("Going {}, the box lost {} of its move with nothing in the way.",
                                          direction, px(finding.size));
        }
        finding.message += setting_of_stop(axis);
        if (const double sum = frame_.verdict.shortfall_sum; sum > 0) {
            finding.sum = sum;
            finding.message +=
                sum > finding.size ? fmt::format(" Over the frames in a row, that makes {}.", px(sum)) : "";
        }

        const Vec2 face = oriented(axis, forward ? end_.end()[axis] : end_.pos[axis], end_.pos[other(axis)]);
        finding.shapes = {{Role::fault_gap, face,
                           face + oriented(axis, forward ? finding.size : -finding.size, 0.0),
                           px(finding.size)}};
        if (seam) {
            finding.shapes.push_back(edge_shape(cell_box(*seam, tile_), axis, !forward, "seam"));
        }
    }

    /// Why code might believe that something is in the way on `axis`.
    std::string setting_of_stop(Axis axis) const {
        const Axis across = other(axis);
        const bool forward = frame_.request.move[axis] > 0;
        const AxisWords name = words(axis);
        if (const std::optional<Cell> seam = seam_ahead(axis)) {
            Cell before = *seam;
            before[axis] -= forward ? 1 : -1;
            const std::string_view level = (*seam).row * tile_.y > end_.pos.y ? "floor" : "ceiling";
            return fmt::format(" It caught on the seam between the {} tiles {} and {}.",
                               axis == Axis::x ? level : "wall", before, *seam);
        }
        const Box one_tile{end_.pos, tile_};
        Box one_tile_on = one_tile;
        one_tile_on.pos[axis] += forward ? noise() : -noise();
        const bool on_grid_line = std::fmod(end_.pos[axis], tile_[axis]) == 0;
        if (on_grid_line && grid_.overlaps(one_tile_on) && (end_.size.x < tile_.x || end_.size.y < tile_.y)) {
            const Axis small = forward && end_.size[axis] < tile_[axis] ? axis : across;
            return fmt::format(" A box a whole tile {} would be touching here, but this one is only {} {}.",
                               words(small).adjective, px(end_.size[small]), words(small).adjective);
        }
        if (end_.pos[axis] == start_.pos[axis]) {
            const bool both = frame_.request.move[across] != 0 && end_.pos[across] == start_.pos[across];
            return both ? " The whole move was dropped, where the box could have slid."
                        : fmt::format(" The whole move on {} was dropped.", name.pos);
        }
        const double target = start_.pos[axis] + frame_.request.move[axis];
        if (end_.pos[axis] == std::trunc(end_.pos[axis]) && std::abs(target - end_.pos[axis]) < 1) {
            return " The fraction of a pixel was cut off.";
        }
        return size_change();
    }

    /// The next tile of a flat surface that the box rests against, if its leading face is at that tile's
    /// edge.
    std::optional<Cell> seam_ahead(Axis axis) const {
        if (frame_.request.move[axis] == 0) {
            return std::nullopt;
        }
        const bool forward = frame_.request.move[axis] > 0;
        const CellRange near = cells_under(end_.grown(noise()), tile_);
        const int line = forward ? near[axis].last : near[axis].first;
        if (std::abs(flush_against(line, forward, end_.size[axis], tile_[axis]) - end_.pos[axis]) > noise()) {
            return std::nullopt;
        }
        for (const int side : {near[other(axis)].last, near[other(axis)].first}) {
            if (grid_.solid(cell_on(axis, line, side)) &&
                grid_.solid(cell_on(axis, forward ? line - 1 : line + 1, side))) {
                return cell_on(axis, line, side);
            }
        }
        return std::nullopt;
    }

    void tunnelled(Finding& finding) const {
        constexpr std::size_t most_drawn = 64;
        const Box start = box_for_tunnelling(start_, frame_.tolerance);
        const Vec2 middle = (start_.centre() + end_.centre()) / 2.0;
        const auto distance = [&](Cell cell) { return longest(cell_box(cell, tile_).centre() - middle); };
        for (const Cell cell : cells_between(start, start.pos + end_.pos - start_.pos, tile_)) {
            if (!grid_.solid(cell)) {
                continue;
            }
            finding.cell = finding.cell && distance(*finding.cell) <= distance(cell) ? finding.cell : cell;
            if (finding.shapes.size() < most_drawn) {
                finding.shapes.push_back(rect_shape(Role::fault_area, cell_box(cell, tile_)));
            }
        }
        const std::string fast = long_move();
        finding.headline = "Went through a wall";
        finding.message = fmt::format(
            "The box passed through the wall at cell {}.{}", finding.cell.value_or(Cell{}),
            fast.empty() ? " It is free before and after, but no way joins the two places." : fast);
        finding.shapes.push_back({Role::fault_jump, start_.centre(), end_.centre(), "went through"});
    }

    void out_of_bounds(Finding& finding) const {
        const Cell cell = frame_.outcome.out_of_bounds.value();
        const CellRange range = grid_.range();
        finding.cell = cell;
        finding.headline = "Read beyond the grid";
        finding.message = fmt::format("The code read cell {}, but the grid ends at {} and {}. With no bounds "
                                      "check, a real game would crash here.",
                                      cell, Cell{range.cols.first, range.rows.first},
                                      Cell{range.cols.last, range.rows.last});
        finding.shapes = {rect_shape(Role::fault_area, cell_box(cell, tile_), "out of bounds")};
    }

    std::string long_move() const {
        for (const Axis axis : both_axes) {
            const double length = std::abs(frame_.request.move[axis]);
            if (length > tile_[axis] || length > start_.size[axis]) {
                return fmt::format(" The move of {} is longer than {}.", px(length),
                                   length > tile_[axis] ? "a tile" : "the box");
            }
        }
        return "";
    }

    std::string size_change() const {
        return frame_.size_changed
                   ? fmt::format(" The box has just changed size, to {}.", size_text(start_.size))
                   : "";
    }

    bool started_inside() const { return frame_.verdict.sizes[Kind::started_inside] >= frame_.tolerance; }
    double noise() const { return noise_floor(frame_.tolerance); }

    const Grid& grid_;
    const JudgedFrame& frame_;
    Box start_;
    Box end_;
    TileSize tile_;
};

} // namespace

std::vector<Finding> explain(const Grid& grid, const JudgedFrame& frame) {
    std::vector<Finding> findings;
    const Explainer explainer(grid, frame);
    for (const Kind kind : all_kinds) {
        if (frame.verdict.faults.has(kind) || frame.verdict.notes.has(kind)) {
            findings.push_back(explainer.explain(kind));
        }
    }
    return findings;
}

const Finding* main_finding(const std::vector<Finding>& findings) {
    const auto rank = [](const Finding& finding) {
        return std::pair(!finding.fault, std::find(fault_kinds.begin(), fault_kinds.end(), finding.kind));
    };
    const auto main = std::min_element(findings.begin(), findings.end(),
                                       [&](const Finding& a, const Finding& b) { return rank(a) < rank(b); });
    return main == findings.end() ? nullptr : &*main;
}

} // namespace tileprobe

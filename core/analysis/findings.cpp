#include "core/analysis/findings.hpp"

#include "core/analysis/measures.hpp"
#include "core/analysis/world/world_findings.hpp"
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
        if (kind == Kind::out_of_bounds || is_plain(grid_, frame_.request)) {
            explain_by_cells(finding);
        } else {
            explain_in_world(grid_, frame_, finding);
        }
        if (const double sum = frame_.verdict.shortfall_sum; kind == Kind::stopped_short && sum > 0) {
            finding.sum = sum;
            finding.message += sum > finding.size
                                   ? fmt::format(" With the frames just before, that adds up to {}.", px(sum))
                                   : "";
        }
        return finding;
    }

private:
    void explain_by_cells(Finding& finding) const {
        switch (finding.kind) {
        case Kind::started_inside: inside(finding, start_, "started"); break;
        case Kind::embedded: inside(finding, end_, "ended"); break;
        case Kind::teleported: teleported(finding); break;
        case Kind::stopped_short: stopped_short(finding); break;
        case Kind::tunnelled: tunnelled(finding); break;
        case Kind::out_of_bounds: out_of_bounds(finding); break;
        case Kind::fell_through:
        case Kind::crushed: break; // Whole tiles have neither.
        }
    }

    static std::string px(double size) { return fmt::format("{} px", size); }

    void inside(Finding& finding, const Box& box, std::string_view verb) const {
        const bool at_end = finding.kind == Kind::embedded;
        double most = -1;
        for (const Cell cell : cells_under(box, tile_)) {
            const Box shared = intersection(box, cell_box(cell, tile_));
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
        if (!grid_.overlaps(moved_only_on(Axis::x)) && !grid_.overlaps(moved_only_on(Axis::y)) &&
            end_.pos == target()) {
            return " It came in over the corner: each half of the diagonal move is free on its own.";
        }
        if (end_.pos.x < 0 || end_.pos.y < 0) {
            return " Its position is negative, where cutting toward zero can pick the wrong cell.";
        }
        return finding.size < 1 ? " Code that rounds positions to whole numbers cannot see so little." : "";
    }

    void teleported(Finding& finding) const {
        const AxisDistance jump = overshoot(frame_.request, end_.pos);
        const Axis axis = jump.axis;
        finding.axis = axis;
        const Box expected =
            start_.at(clamp(end_.pos, least(start_.pos, target()), greatest(start_.pos, target())));
        const bool forward = end_.pos[axis] > expected.pos[axis];
        const std::string_view direction = words(axis).direction(forward);
        finding.cell = grid_.first_solid(cells_under(start_.at(target()), tile_));
        finding.headline = fmt::format("Jumped {} {}", px(jump.size), direction);
        finding.message = fmt::format(
            "{} box jumped {} {}, {}.{}",
            finding.cell ? fmt::format("On meeting cell {}, the", *finding.cell) : "The", px(jump.size),
            direction, compared_with_move(axis, forward), why_teleported(finding, axis, forward));
        finding.shapes = {{Role::fault_jump, expected.centre(), end_.centre(), "jumped " + px(jump.size)}};
    }

    std::string compared_with_move(Axis axis, bool forward) const {
        const double move = frame_.request.move[axis];
        if (move == 0) {
            return fmt::format("though it had no move on {}", words(axis).pos);
        }
        return (move > 0) == forward ? "past the end of its move" : "against its move";
    }

    std::string why_teleported(const Finding& finding, Axis axis, bool forward) const {
        if (const double depth = frame_.verdict.sizes[Kind::started_inside]; depth > 0) {
            return fmt::format(" It began only {} inside, so that is {} more than the way out.{}", px(depth),
                               px(finding.size), size_change());
        }
        if (frame_.size_changed) {
            return size_change();
        }
        // Whatever threw the box lies on the side that it jumped away from.
        if (std::string misread = misread_surface(axis, !forward); !misread.empty()) {
            return misread;
        }
        if (end_.pos[axis] == std::trunc(end_.pos[axis]) && finding.size < 1) {
            return " It was rounded to a whole pixel.";
        }
        const Axis across = other(axis);
        const bool mostly_across =
            std::abs(frame_.request.move[across]) > std::abs(frame_.request.move[axis]);
        if (mostly_across && grid_.overlaps(moved_only_on(across))) {
            return fmt::format(" It ran into the tile going {}, but was moved out along {}.",
                               words(across).direction(frame_.request.move[across] > 0), words(axis).pos);
        }
        return only_touching(axis);
    }

    void stopped_short(Finding& finding) const {
        const Shortfall lost = shortfall(grid_, frame_.request, end_.pos, frame_.tolerance);
        const Axis axis = lost.axis;
        finding.axis = axis;
        const bool forward = frame_.request.move[axis] > 0;
        const std::string_view direction = words(axis).direction(forward);
        // The referee looks no further than it must. A sentence is better for naming a wall just beyond that.
        const Gap gap =
            gap_ahead(grid_, frame_.request, end_.pos, axis, frame_.tolerance, finding.size + tile_[axis]);
        const std::optional<Cell> seam = seam_ahead(axis, forward);

        finding.cell = seam ? seam : gap.cell;
        finding.headline = fmt::format("Stopped {} short", px(finding.size));
        if (!seam && gap.cell && gap.size == finding.size) {
            finding.message = fmt::format("Going {}, the box stopped {} short of cell {}.", direction,
                                          px(finding.size), *gap.cell);
        } else {
            finding.message = fmt::format("Going {}, the box lost {} of its move with nothing in the way.",
                                          direction, px(finding.size));
        }
        finding.message += why_stopped(axis, forward, gap);

        const Vec2 face = oriented(axis, forward ? end_.end()[axis] : end_.pos[axis], end_.pos[other(axis)]);
        finding.shapes = {{Role::fault_gap, face,
                           face + oriented(axis, forward ? finding.size : -finding.size, 0.0),
                           px(finding.size)}};
        if (seam) {
            finding.shapes.push_back(edge_shape(cell_box(*seam, tile_), axis, !forward, "seam"));
        }
    }

    std::string why_stopped(Axis axis, bool forward, const Gap& gap) const {
        if (std::string misread = misread_surface(axis, forward); !misread.empty()) {
            return misread;
        }
        const bool on_whole_pixel = end_.pos[axis] == std::trunc(end_.pos[axis]);
        if (on_whole_pixel && gap.cell && gap.size < std::min(1.0, frame_.tolerance)) {
            return " It stopped on the last whole pixel.";
        }
        if (end_.pos[axis] != start_.pos[axis]) {
            const bool cut = on_whole_pixel && std::abs(target()[axis] - end_.pos[axis]) < 1;
            return cut ? " The fraction of a pixel was cut off." : size_change();
        }
        if (end_.pos == start_.pos && grid_.overlaps(moved_only_on(other(axis)))) {
            return " The whole move was dropped, where the box could have slid.";
        }
        const std::string touching = only_touching(axis);
        return touching.empty() ? fmt::format(" The whole move on {} was dropped.", words(axis).pos)
                                : touching;
    }

    /// Why code might believe in a wall on one side of the box, where there is none.
    std::string misread_surface(Axis axis, bool forward) const {
        if (const std::optional<Cell> seam = seam_ahead(axis, forward)) {
            Cell before = *seam;
            before[axis] -= forward ? 1 : -1;
            const std::string_view level = (*seam).row * tile_.y > end_.pos.y ? "floor" : "ceiling";
            return fmt::format(" It caught on the seam between the {} tiles {} and {}.",
                               axis == Axis::x ? level : "wall", before, *seam);
        }
        const Pair<bool> small{end_.size.x < tile_.x, end_.size.y < tile_.y};
        if (const std::optional<Cell> cell = met_by_one_tile(axis, forward); cell && (small.x || small.y)) {
            const std::string_view one_way = small.x ? "narrower" : "shorter";
            return fmt::format(" The box is {} than a tile: a tile-sized one would touch cell {} there.",
                               small.x && small.y ? "smaller" : one_way, *cell);
        }
        return "";
    }

    /// The cell that a box of one tile would rest against, and the real box does not, where this axis ended.
    std::optional<Cell> met_by_one_tile(Axis axis, bool forward) const {
        if (std::fmod(end_.pos[axis], tile_[axis]) != 0) {
            return std::nullopt;
        }
        const double nudged = end_.pos[axis] + (forward ? noise() : -noise());
        // The other axis may have moved before this one, or after it.
        for (const double across : {end_.pos[other(axis)], start_.pos[other(axis)]}) {
            const Vec2 pos = oriented(axis, nudged, across);
            const std::optional<Cell> cell = grid_.first_solid(cells_under(Box{pos, tile_}, tile_));
            if (cell && !grid_.overlaps(end_.at(pos))) {
                return cell;
            }
        }
        return std::nullopt;
    }

    /// Names a solid cell that the box starts flush with, beside its way along `axis`.
    std::string only_touching(Axis axis) const {
        const Span level = cells_under(start_, tile_)[other(axis)];
        for (const Cell cell : cells_under(start_.grown(noise()), tile_)) {
            if (grid_.solid(cell) && !level.contains(cell[other(axis)])) {
                return fmt::format(" It was only touching cell {}, and touching is not overlapping.", cell);
            }
        }
        return "";
    }

    /// The next tile of a flat surface that the box rests on, if its leading face is at that tile's edge.
    std::optional<Cell> seam_ahead(Axis axis, bool forward) const {
        if (frame_.request.move[axis] == 0) {
            return std::nullopt;
        }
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
        const auto distance = [&](Cell cell) { return max_norm(cell_box(cell, tile_).centre() - middle); };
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
        const Cell wall = finding.cell.value_or(Cell{});
        const std::optional<Cell> partner = corner_partner(wall);
        finding.headline = "Went through a wall";
        finding.message =
            partner ? fmt::format("The box slipped between cells {} and {}, which meet at a corner.", wall,
                                  *partner)
                    : fmt::format("The box passed through the wall at cell {}.", wall);
        finding.message +=
            fast.empty() ? " It is free before and after, but no way joins the two places." : fast;
        finding.shapes.push_back({Role::fault_jump, start_.centre(), end_.centre(), "went through"});
    }

    /// The solid cell that meets `wall` only at a corner, if the box's centre went from one of the two empty
    /// cells at that corner to the other.
    std::optional<Cell> corner_partner(Cell wall) const {
        const Cell from = cell_at(start_.centre(), tile_);
        const Cell to = cell_at(end_.centre(), tile_);
        const Cell partner{from.col + to.col - wall.col, from.row + to.row - wall.row};
        const bool diagonal = std::abs(to.col - from.col) == 1 && std::abs(to.row - from.row) == 1;
        return diagonal && range_between(from, to).contains(wall) && grid_.solid(partner)
                   ? std::optional(partner)
                   : std::nullopt;
    }

    void out_of_bounds(Finding& finding) const {
        const Cell cell = frame_.outcome.out_of_bounds.value();
        const CellRange range = grid_.range();
        finding.cell = cell;
        finding.headline = "Read beyond the grid";
        finding.message = fmt::format("The code read cell {}, but the grid only runs from {} to {}. With no "
                                      "bounds check, a real game could crash here.",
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

    Vec2 target() const { return start_.pos + frame_.request.move; }
    Box moved_only_on(Axis axis) const {
        return start_.at(oriented(axis, target()[axis], start_.pos[other(axis)]));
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
        // A jump and a depth are both distances, so between those two the larger says more.
        const Kind kind = finding.kind == Kind::teleported ? Kind::embedded : finding.kind;
        return std::tuple(!finding.fault, std::find(fault_kinds.begin(), fault_kinds.end(), kind),
                          -finding.size);
    };
    const auto main = std::min_element(findings.begin(), findings.end(),
                                       [&](const Finding& a, const Finding& b) { return rank(a) < rank(b); });
    return main == findings.end() ? nullptr : &*main;
}

} // namespace tileprobe

#include "core/picture/lane_picture.hpp"

#include "core/model/text.hpp"
#include "core/picture/labels.hpp"
#include "core/picture/rulers.hpp"

#include <set>
#include <tuple>

namespace tileprobe {
namespace {

struct ShownShape {
    const Shape* shape;
    bool current; ///< It belongs to the step that the lane is at.
};

/// How many steps back, counting only those that have such a shape, a role stays in the picture.
int steps_kept(Role role) {
    switch (role) {
    case Role::empty_cell:
    case Role::solid_cell:
    case Role::note: return last_step;
    case Role::grown: return 6;
    case Role::overlap:
    case Role::tentative:
    case Role::ray: return 2;
    case Role::assumed:
    case Role::obstacle:
    case Role::corners: return 1;
    default: return 0;
    }
}

/// The shapes of the first `count` steps that are still to be seen, oldest first and each only once.
std::vector<ShownShape> shapes_so_far(const std::vector<Step>& steps, int count) {
    std::vector<ShownShape> shown;
    std::set<std::tuple<Role, double, double, double, double>> seen;
    std::array<int, static_cast<std::size_t>(Role::fault_jump) + 1> kept{};
    for (int index = count - 1; index >= 0; --index) {
        const bool current = index == count - 1;
        for (auto shape = steps[index].shapes.rbegin(); shape != steps[index].shapes.rend(); ++shape) {
            // A column and then a row are worked out in two steps, and it is their crossing that matters.
            const bool pairs_up = shape->role == Role::candidate && index == count - 2 &&
                                  kept[static_cast<std::size_t>(Role::candidate)] > 0;
            int& so_far = kept[static_cast<std::size_t>(shape->role)];
            if ((current || pairs_up || so_far < steps_kept(shape->role)) &&
                seen.emplace(shape->role, shape->a.x, shape->a.y, shape->b.x, shape->b.y).second) {
                ++so_far;
                shown.push_back({&*shape, current});
            }
        }
    }
    std::reverse(shown.begin(), shown.end());
    return shown;
}

bool lies_under_box(Role role) {
    return role == Role::empty_cell || role == Role::solid_cell || role == Role::candidate ||
           role == Role::grown;
}

class LaneArtist {
public:
    LaneArtist(const FrameView& frame, std::size_t lane, int step, const View& view,
               const PictureStyle& style)
        : frame_(frame),
          lane_(lane),
          step_(step),
          palette_(style.palette),
          overlays_(style.overlays),
          colour_(palette_.lane(lane)),
          box_(frame.box(lane, step)),
          painter_(view, style.metrics) {}

    Drawing draw() {
        const FrameReport* report = frame_.report(lane_);
        std::vector<ShownShape> shapes;
        if (report != nullptr) {
            shapes = shapes_so_far(report->trace.steps, std::min(step_, frame_.step_count(lane_)));
        }
        const auto draw_layer = [&](bool under_box) {
            for (const ShownShape& shown : shapes) {
                if (lies_under_box(shown.shape->role) == under_box) {
                    draw_shape(*shown.shape, shown.current);
                }
            }
        };

        draw_layer(true);
        draw_trail();
        draw_ghosts();
        draw_box(report);
        draw_layer(false);
        if (report != nullptr && overlays_.findings && frame_.settled(lane_, step_)) {
            for (const Finding& finding : report->findings) {
                draw_finding(finding);
            }
        }

        const TileSize tile = frame_.run().scene().grid.tile();
        labels_.draw(painter_, inside_rulers(painter_.view(), painter_.metrics(), tile).grown(-2),
                     palette_.floor.faded(0.85));
        draw_rulers(painter_, tile, palette_);
        return painter_.take();
    }

private:
    void draw_trail() {
        constexpr int longest_trail = 400;
        const LaneRun& run = frame_.run().lanes()[lane_];
        for (int number = std::max(1, frame_.frame() - longest_trail);
             overlays_.trail && number < frame_.frame() && run.frame(number) != nullptr; ++number) {
            const FrameRecord& record = *run.frame(number);
            const Vec2 half = frame_.run().schedule().size_at(number) / 2.0;
            painter_.line(record.from + half, record.to + half, {colour_.faded(0.22)});
            painter_.dot(record.from + half, 2.5, colour_.faded(0.9));
        }
    }

    void draw_ghosts() {
        for (std::size_t other = 0; overlays_.ghosts && other < frame_.run().lanes().size(); ++other) {
            const Box ghost = frame_.box(other, step_);
            if (longest(ghost.pos - box_.pos) * painter_.view().camera.zoom >= 1) {
                const Colour colour = palette_.lane(other);
                painter_.fill(ghost, colour.faded(0.08));
                painter_.outline(ghost, {colour.faded(0.55), 1, 2});
                labels_.add({lane_letter(other), ghost, colour.faded(0.9), Placement::inside_only, 1});
            }
        }
    }

    void draw_box(const FrameReport* report) {
        if (report != nullptr) {
            painter_.outline(report->request.box, {colour_.faded(0.5)});
            labels_.avoid(report->request.box);
        }
        painter_.fill(box_, colour_.faded(0.32));
        painter_.outline(box_, {colour_, 2});
        labels_.avoid(box_);
        if (report != nullptr) {
            const Vec2 from = report->request.box.centre();
            painter_.arrow(from, from + report->request.move, {palette_.vector, 2});
            labels_.avoid(box_between(from, from + report->request.move));
        }
    }

    void draw_shape(const Shape& shape, bool current) {
        const Box box = box_between(shape.a, shape.b);
        const double strength = current ? 1 : 0.55;
        const auto label = [&](Colour colour, Placement placement = Placement::beside) {
            if (current) {
                labels_.add({shape.label, box, colour, placement, 5});
            }
        };

        switch (shape.role) {
        case Role::empty_cell: draw_cell(shape, palette_.empty_cell, 0.16, current); break;
        case Role::solid_cell: draw_cell(shape, palette_.solid_cell, 0.36, current); break;
        case Role::candidate:
            painter_.fill(box, palette_.value.faded(0.1 * strength));
            painter_.outline(box, {palette_.value.faded(strength), 1, 4});
            label(palette_.value);
            break;
        case Role::tentative:
            if (box.pos != frame_.box(lane_, 0).pos) {
                painter_.outline(box, {colour_.faded(0.85), 1, 4});
                labels_.avoid(box);
            }
            break;
        case Role::assumed:
            painter_.outline(box, {colour_, 1, 1.5});
            labels_.add({shape.label, box, colour_, Placement::beside, 3});
            break;
        case Role::obstacle:
            painter_.outline(box, {palette_.obstacle, 2});
            label(palette_.obstacle);
            break;
        case Role::overlap:
            painter_.fill(box, palette_.overlap.faded(0.75 * strength));
            painter_.outline(box, {palette_.overlap.faded(strength), 1});
            labels_.avoid(box);
            labels_.add({shape.label, box, palette_.fault, Placement::beside, 4});
            break;
        case Role::grown:
            painter_.fill(box, palette_.solid_cell.faded(0.1 * strength));
            painter_.outline(box, {palette_.solid_cell.faded(strength), 1, 5});
            label(palette_.solid_cell, Placement::inside);
            break;
        case Role::note:
            painter_.outline(box, {palette_.value.faded(strength), 1});
            labels_.add({shape.label, box, palette_.value, Placement::beside, current ? 5 : 2});
            break;
        case Role::corners: draw_corners(); break;
        case Role::point:
            painter_.dot(shape.a, 7, palette_.floor);
            painter_.dot(shape.a, 5.5, palette_.corner);
            label(palette_.corner);
            break;
        case Role::edge:
            painter_.line(shape.a, shape.b, {palette_.value, 3});
            label(palette_.value);
            break;
        case Role::ray:
            painter_.arrow(shape.a, shape.b, {palette_.centre.faded(current ? 1 : 0.8), 1.5});
            label(palette_.value);
            break;
        case Role::push:
            painter_.arrow(shape.a, shape.b, {palette_.value, 2});
            label(palette_.value);
            break;
        case Role::fault_area:
        case Role::fault_gap:
        case Role::fault_jump: draw_fault(shape, palette_.fault); break;
        }
    }

    void draw_cell(const Shape& shape, Colour colour, double opacity, bool current) {
        if (!overlays_.cells && !current) {
            return;
        }
        const Box box = box_between(shape.a, shape.b);
        painter_.fill(box, colour.faded(current ? opacity * 1.4 : opacity));
        painter_.outline(box, {colour.faded(current ? 1 : 0.55), current ? 2.0 : 1.0});
        if (current) {
            labels_.add({shape.label, box, palette_.text, Placement::inside, 5});
        } else {
            labels_.add({shape.label, box, shape.role == Role::solid_cell ? palette_.text : colour,
                         Placement::inside_only, shape.role == Role::solid_cell ? 2 : 0,
                         shape.label.substr(0, shape.label.find(' '))});
        }
    }

    void draw_corners() {
        if (overlays_.corners) {
            for (const Vec2 part : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
                painter_.dot(box_.pos + box_.size * part, 3.5, palette_.corner);
            }
            painter_.dot(box_.centre(), 3.5, palette_.centre);
        }
    }

    void draw_finding(const Finding& finding) {
        for (const Shape& shape : finding.shapes) {
            draw_fault(shape, finding.fault ? palette_.fault : palette_.note);
        }
    }

    void draw_fault(Shape shape, Colour colour) {
        if (shape.role == Role::fault_area) {
            painter_.fill(box_between(shape.a, shape.b), palette_.overlap.faded(0.4));
            painter_.outline(box_between(shape.a, shape.b), {colour, 1});
        } else if (shape.role == Role::fault_jump) {
            painter_.arrow(shape.a, shape.b, {colour, 2, 4});
        } else if (shape.role == Role::fault_gap) {
            // Like a dimension on a drawing, it stands a little off the thing that it measures.
            const Axis across = shape.a.y == shape.b.y ? Axis::y : Axis::x;
            const double offset = 11 * painter_.metrics().unit / painter_.view().camera.zoom;
            shape.a[across] -= offset;
            shape.b[across] -= offset;
            painter_.measure(shape.a, shape.b, {colour, 2});
        } else {
            painter_.line(shape.a, shape.b, {colour, 3});
        }
        labels_.add({shape.label, box_between(shape.a, shape.b), colour, Placement::beside, 6});
    }

    const FrameView& frame_;
    std::size_t lane_;
    int step_;
    const Palette& palette_;
    Overlays overlays_;
    Colour colour_;
    Box box_;
    Painter painter_;
    LabelLayout labels_;
};

} // namespace

Drawing draw_lane(const FrameView& frame, std::size_t lane, int step, const View& view,
                  const PictureStyle& style) {
    return LaneArtist(frame, lane, step, view, style).draw();
}

} // namespace tileprobe

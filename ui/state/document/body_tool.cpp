#include "ui/state/document/body_tool.hpp"

namespace tileprobe {
namespace {

/// There and back for ever, at the speed that the body has, or else at 1 px a frame.
void set_path(Body& body, Vec2 way) {
    const double old_speed = body.moves.empty() ? 0 : max_norm(body.moves.front().delta);
    const int frames = ceil_to_int(std::min(max_norm(way) / (old_speed > 0 ? old_speed : 1), 1e5));
    body.moves.clear();
    body.loop = frames > 0;
    if (frames > 0) {
        const Vec2 delta = way / static_cast<double>(frames);
        body.moves = {{delta, frames}, {Vec2{} - delta, frames}};
    }
}

} // namespace

Vec2 path_handle(const Body& body) {
    const BodyMove first = body.moves.empty() ? BodyMove{} : body.moves.front();
    return body.piece.bounds().centre() + first.delta * static_cast<double>(first.frames);
}

std::optional<std::size_t> BodyTool::selected() const {
    const Bodies* bodies = document_.scene().grid.bodies();
    return bodies != nullptr && selected_ < bodies->all().size() ? selected_ : std::nullopt;
}

BodyGrip BodyTool::grip_at(Vec2 point, double reach, int frame, When when) const {
    const Grid& grid = document_.scene().grid;
    if (const std::optional<std::size_t> index = selected();
        index && max_norm(path_handle(grid.bodies()->all()[*index]) - point) <= reach) {
        return {BodyGrip::Part::path, *index};
    }
    BodyGrip grip;
    World(grid, frame).for_each_body(Box{point, {}}.grown(reach), [&](const BodyInFrame& body) {
        const Box place = body.bounds(when == When::before ? body.before : body.after);
        if (place.grown(reach * 0.7).contains(point) &&
            (grip.part == BodyGrip::Part::nothing || body.index > grip.index)) {
            grip = {BodyGrip::Part::body, body.index};
            for (const Axis axis : both_axes) {
                const double inward = std::min(reach * 0.7, place.size[axis] / 5);
                grip.side[axis] = static_cast<int>(point[axis] > place.end()[axis] - inward) -
                                  static_cast<int>(point[axis] < place.pos[axis] + inward);
            }
        }
    });
    return grip;
}

void BodyTool::press(const BodyGrip& grip, bool erase) {
    const bool is_on_body = grip.part != BodyGrip::Part::nothing;
    grip_ = erase ? std::nullopt : std::optional(grip);
    selected_ = is_on_body && !erase ? std::optional(grip.index) : std::nullopt;
    if (erase && is_on_body) {
        document_.edit_bodies([&](std::vector<Body>& bodies) {
            bodies.erase(bodies.begin() + static_cast<std::ptrdiff_t>(grip.index));
        });
    }
}

void BodyTool::drag(Vec2 from, Vec2 to, Vec2 offset) {
    if (!grip_) {
        return;
    }
    document_.rewind_gesture();
    if (grip_->part == BodyGrip::Part::nothing) {
        draw_new(box_between(from, to));
        return;
    }
    document_.edit_body(grip_->index, [&](Body& body) {
        const Box old = body.piece.bounds();
        if (grip_->part == BodyGrip::Part::path) {
            set_path(body, path_handle(body) - old.centre() + offset);
            return;
        }
        Box place = old.at(old.pos + (grip_->side == Pair<int>{} ? offset : Vec2{}));
        for (const Axis axis : both_axes) {
            const double least_size = std::min(old.size[axis], document_.scene().tolerance);
            place.size[axis] = std::max(old.size[axis] + offset[axis] * grip_->side[axis], least_size);
            place.pos[axis] -= grip_->side[axis] < 0 ? place.size[axis] - old.size[axis] : 0;
        }
        body.piece = body.piece.mapped(old, place);
    });
}

void BodyTool::draw_new(const Box& place) {
    if (place.size.x > 0 && place.size.y > 0) {
        document_.edit_bodies([&](std::vector<Body>& bodies) {
            selected_ = bodies.size();
            bodies.push_back({{place}});
        });
    }
}

} // namespace tileprobe

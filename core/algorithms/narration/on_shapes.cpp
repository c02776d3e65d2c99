#include "core/algorithms/narration/on_shapes.hpp"

#include "core/model/text.hpp"

namespace tileprobe {

Step ShapesNarration::escaped(Vec2 from, std::optional<Vec2> free) {
    if (!free) {
        return {.at = {"", "escape"},
                .text = "No position within two tiles is free, so the box stays put.",
                .work = "none"};
    }
    return {.at = {"", "escape"},
            .text = fmt::format("The nearest free position is {}.", *free),
            .work = fmt::format("{}", *free),
            .values = {{"free", *free}},
            .shapes = {{Role::push, from, *free, "way out"}},
            .moves_box_to = free};
}

Step ShapesNarration::shifted(LineKey at, std::string text, const Box& from, const Box& to,
                              std::string label) {
    Step step{.at = at,
              .text = std::move(text),
              .work = fmt::format("{}", to.pos),
              .values = {{"x", to.pos.x}, {"y", to.pos.y}},
              .moves_box_to = to.pos,
              .decides = from != to};
    if (from != to) {
        step.shapes.push_back({Role::push, from.centre(), to.centre(), std::move(label)});
    }
    return step;
}

Step ShapesNarration::carried(const World& world, const Part& body, const Box& from, const Box& to) {
    return shifted({"", "carry"},
                   fmt::format("The box stands on {}, which moves by {}. It is carried to {}.",
                               world.title(body), body.move, to.pos),
                   from, to, "carry");
}

Step ShapesNarration::pushed(const World& world, const Part& body, const Box& from, const Box& to) {
    return shifted({"", "push"},
                   fmt::format("Moving by {}, {} runs into the box, and pushes it to {}.", body.move,
                               world.title(body), to.pos),
                   from, to, "push");
}

std::vector<Shape> ShapesNarration::shapes_of(const Impact& hit) {
    const Segment& edge = hit.face.edge;
    const Vec2 middle = (edge.a + edge.b) / 2.0;
    const double length = std::max(4.0, max_norm(hit.part.bounds().size) / 2);
    return {{Role::edge, edge.a, edge.b}, {Role::ray, middle, middle + hit.face.normal * length, "normal"}};
}

std::string ShapesNarration::face_text(const World& world, const Impact& hit) {
    const Axis axis = hit.face.normal.x != 0 ? Axis::x : Axis::y;
    return fmt::format("the {}{} of {}",
                       hit.is_on_slope() ? "slope" : words(axis).edge(hit.face.normal[axis] > 0),
                       !hit.is_on_slope() && axis == Axis::x ? " side" : "", world.title(hit.part));
}

} // namespace tileprobe

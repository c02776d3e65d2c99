#pragma once

#include "core/algorithms/narration/on_shapes.hpp"
#include "core/algorithms/swept_shapes.hpp"

namespace tileprobe {

struct SweptShapesNarration : ShapesNarration {
    using Code = SweptShapes<SweptShapesNarration>;

    static Listing beginning(const Options& /*options*/) {
        Listing lines;
        steps::append(lines, "",
                      {{"escape", "if inside: go to a free place"},
                       {"carry", "if on a body: move as it does"},
                       {"push", "for body that runs into the box: be pushed"}});
        return lines;
    }

    static Listing listing(const Options& /*options*/) {
        Listing lines;
        steps::append(lines, "",
                      {{"rest", "rest, n = (dx, dy), 0"},
                       {"aim", "while way = rest - n * dot(rest, n):", "slide"},
                       {"end", "  # on a slope, only up to its end"},
                       {"each", "  for shape in the way:", "shape"},
                       {"time", "    t = when it passes the last face"},
                       {"go", "  go to the first hit; n = its normal"},
                       {"next", "  # and rest is what is left to go"},
                       {"wedged", "if stuck: try x alone, then y alone"}});
        return lines;
    }

    static Step began(Vec2 move) {
        return {.at = {"", "rest"},
                .text = fmt::format("All of the move, {}, is still to be made.", move),
                .work = fmt::format("{}", move),
                .values = {{"rest", move}}};
    }

    static Step aimed(const Box& box, Vec2 rest, Vec2 normal, Vec2 way) {
        Step step{.at = {"", "aim"},
                  .text = way == rest
                              ? fmt::format("The box heads for {}.", box.pos + way)
                              : fmt::format("Of the {} that is left, {} lies along the face.", rest, way),
                  .work = fmt::format("{}", way),
                  .values = {{"rest", rest}, {"n", normal}, {"way", way}},
                  .shapes = {rect_shape(Role::tentative, box.at(box.pos + way))}};
        if (way != Vec2{}) {
            step.shapes.push_back(
                {Role::ray, box.centre(), box.centre() + way, way == rest ? "way" : "slide"});
        }
        return step;
    }

    static Step tested(const World& world, const Box& box, Vec2 way, const Impact& hit, bool wins) {
        const double closing = -dot(hit.face.normal, way);
        return {.at = {"", "time"},
                .text = fmt::format("The box meets {} at time {}{}.", face_text(world, hit), hit.time,
                                    wins ? ", which is the first so far" : ", after something else"),
                .work = fmt::format("{} / {} = {}", std::max(0.0, hit.face.distance), closing, hit.time),
                .values = {{"distance", std::max(0.0, hit.face.distance)},
                           {"normal", hit.face.normal},
                           {"t", hit.time}},
                .shapes =
                    [&] {
                        std::vector<Shape> shapes = shapes_of(hit);
                        shapes.push_back(rect_shape(Role::tentative, box.at(box.pos + way * hit.time)));
                        return shapes;
                    }(),
                .decides = wins};
    }

    static Step unwedged(const Box& from, const Box& to) {
        return shifted({"", "wedged"},
                       from == to ? "The box is wedged between two faces."
                                  : "Both slides are blocked, but one axis alone is open.",
                       from, to, "rest");
    }

    static Step went(const World& world, const std::optional<Impact>& hit, const Box& box) {
        return {.at = {"", "go"},
                .text = hit ? fmt::format("The box stops at {}, against {}.", box.pos, face_text(world, *hit))
                            : fmt::format("Nothing is in the way to {}.", box.pos),
                .work = fmt::format("{}", box.pos),
                .values = {{"x", box.pos.x}, {"y", box.pos.y}},
                .shapes = hit ? shapes_of(*hit) : std::vector<Shape>(),
                .moves_box_to = box.pos};
    }
};

} // namespace tileprobe

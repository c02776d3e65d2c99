#pragma once

#include "core/model/piece.hpp"
#include "core/picture/drawing.hpp"
#include "core/picture/view.hpp"

namespace tileprobe {

/// Makes marks from shapes in scene coordinates. Pen widths and radii are in units of Metrics::unit.
/// Everything is cut to the view first, so no zoom gives coordinates too large to draw.
class Painter {
public:
    Painter(const View& view, const Metrics& metrics) : view_(view), metrics_(metrics) {}

    void fill(const Box& world, Colour colour);
    void fill(const Convex& shape, Vec2 offset, Colour colour);
    void outline(const Box& world, Pen pen);
    void line(Vec2 from, Vec2 to, Pen pen);
    void arrow(Vec2 from, Vec2 to, Pen pen);
    /// A line with a bar across each end.
    void measure(Vec2 from, Vec2 to, Pen pen);
    void dot(Vec2 world, double radius, Colour colour);
    /// Adds a mark that is already in screen coordinates.
    void add(Mark mark) { drawing_.push_back(std::move(mark)); }

    const View& view() const { return view_; }
    const Metrics& metrics() const { return metrics_; }
    Drawing take() { return std::move(drawing_); }

private:
    Box clip_box() const { return view_.screen.grown(8 * metrics_.unit); }
    Pen scaled(Pen pen) const { return {pen.colour, pen.width * metrics_.unit, pen.dash * metrics_.unit}; }
    void screen_line(Vec2 a, Vec2 b, Pen pen);

    View view_;
    Metrics metrics_;
    Drawing drawing_;
};

} // namespace tileprobe

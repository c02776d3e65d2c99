#pragma once

#include "ui/kit/ui.hpp"
#include "ui/state/view/timeline_marks.hpp"

namespace tileprobe {

/// A row for each lane and a column for each frame. Every kind of mark has a shape as well as a colour.
class Timeline {
public:
    static double height(const Ui& ui);
    void draw(const Ui& ui, Box area);

private:
    Box column_box(const Box& row, int column) const;
    void draw_ruler(const Ui& ui, const Box& row) const;
    void draw_row(const Ui& ui, std::size_t lane, const Box& row) const;
    void draw_advice(const Ui& ui, std::size_t lane, const Box& row) const;
    void scrub(const Ui& ui, const Box& area) const;

    TimelineMarks marks_;
};

/// Lets the wheel zoom or pan the frames that are shown. `place` is where the pointer is, from 0 to 1.
void scroll_time(const Ui& ui, double place);

} // namespace tileprobe

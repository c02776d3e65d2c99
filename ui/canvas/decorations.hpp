#pragma once

// What a canvas draws: a lane's marks, and the things on top of them that an exported figure does not have.

#include "ui/kit/ui.hpp"

namespace tileprobe {

void draw_marks(const Ui& ui, const Drawing& drawing);
/// The ring that says that the arrow's tip can be dragged.
void draw_tip_handle(const Ui& ui, std::size_t lane, const View& view);
/// A finger cannot hover, so the corners that resize the box are always shown for it.
void draw_finger_handles(const Ui& ui, std::size_t lane, const View& view);
/// With the body tool: its outline, and the ring that gives it a path.
void draw_selected_body(const Ui& ui, const View& view);
/// The handles of the box under the pointer, and the numbers that a drag is changing.
void draw_grip(const Ui& ui, std::size_t lane, const View& view, const Grip& grip);
/// In a lesson: the user's guess, and the answer once it is revealed.
Drawing prediction_marks(const Ui& ui, std::size_t lane, const View& view);
void draw_map_legend(const Ui& ui, std::size_t lane, const Box& area);

} // namespace tileprobe

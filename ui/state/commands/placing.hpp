#pragma once

#include "ui/state/editor.hpp"

namespace tileprobe {

/// Plays the lane's move of the frame on screen from `pos`, as its failure map does.
/// That is an edit of the scene. A game's log must stay as it is, so there the user is offered a new scene.
void start_frame_at(Editor& editor, std::size_t lane, Vec2 pos);

} // namespace tileprobe

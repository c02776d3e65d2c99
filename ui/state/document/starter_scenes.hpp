#pragma once

#include "core/model/scene.hpp"

namespace tileprobe {

/// What the editor opens with: the two tutorials agree for two frames, and then part ways.
Scene welcome_scene();
/// An empty room with a box and one move.
Scene blank_scene();

} // namespace tileprobe

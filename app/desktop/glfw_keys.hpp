#pragma once

#include "ui/state/editor.hpp"

namespace tileprobe {

Modifiers modifiers_of(int glfw_modifiers);
/// From the arguments of GLFW's key callback.
KeyEvent key_event_of(int key, int scancode, int action, int glfw_modifiers);

} // namespace tileprobe

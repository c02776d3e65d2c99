#pragma once

#include "ui/state/editor.hpp"

namespace tileprobe {

/// From the `key` and `code` of a browser's KeyboardEvent.
KeyEvent key_event_of(std::string_view key, std::string_view code, Modifiers modifiers);

/// Whether the browser must be kept from acting on the chord as well.
bool is_editors_chord(const Chord& chord);

} // namespace tileprobe

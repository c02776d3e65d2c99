#pragma once

// Pictures of what is on screen, and the code that is. Each asks the user for a file first.

#include "ui/state/editor.hpp"

namespace tileprobe {

void export_figure(Editor& editor, bool with_listing);
/// From the first frame; or from the frame on screen, if the file would be too large before it got there.
void export_animation(Editor& editor);
/// There must be a script_lane_in_view().
void export_script(Editor& editor);
void export_screenshot(Editor& editor);

} // namespace tileprobe

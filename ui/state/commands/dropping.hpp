#pragma once

#include "ui/state/editor.hpp"

namespace tileprobe {

/// Opens files that came together: first the scene or the map among them, and then any log and scripts on top
/// of it. What those refer to, such as tilesets, is not opened by itself. Throws InputError, before anything
/// is opened.
void open_files(Editor& editor, const std::vector<Path>& files);

} // namespace tileprobe

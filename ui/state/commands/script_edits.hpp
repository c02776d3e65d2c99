#pragma once

// The scripts that the open scene holds itself. A failure throws InputError, and changes nothing.

#include "ui/state/editor.hpp"

namespace tileprobe {

/// The first lane on screen that runs one, or else the first that does.
std::optional<std::size_t> script_lane_in_view(const Editor& editor);

/// Gives the lane a new script, and shows the editor for it. It starts as a copy of the Lua that the lane
/// runs, or else as a template. A `lane` past the last one adds one.
void write_script(Editor& editor, std::size_t lane);
/// The same for the text of a file, without the editor.
void embed_script(Editor& editor, std::size_t lane, const Path& file);
/// Changes to one line that follow each other are one step of the history.
void set_script(Editor& editor, const std::string& lane_name, const std::string& source);
/// Its lanes get an algorithm in its place.
void delete_script(Editor& editor, const std::string& lane_name);

} // namespace tileprobe

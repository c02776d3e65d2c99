#pragma once

// The one table behind the menus, the shortcuts, the buttons' tooltips and the help page.

#include "ui/state/editor.hpp"

namespace tileprobe {

enum class Menu : std::uint8_t { file, edit, view, run, analyse, lessons, help };

inline constexpr std::array<std::string_view, 7> menu_titles{"File",    "Edit",    "View", "Run",
                                                             "Analyse", "Lessons", "Help"};

struct EditorCommand {
    Menu menu = Menu::file;
    std::string_view title; ///< Also how a panel asks for it.
    std::vector<Chord> chords;
    std::function<void(Editor&)> action;
    std::function<bool(const Editor&)> enabled; ///< Empty if it always is.
    std::function<bool(const Editor&)> checked; ///< Empty unless it is a switch.
    bool repeats = false;                       ///< Holding the key runs it again and again.
    bool starts_group = false;                  ///< The menu has a line above it.

    bool is_enabled(const Editor& editor) const { return !enabled || enabled(editor); }
};

const std::vector<EditorCommand>& editor_commands();
/// Throws std::logic_error if there is none of that title.
const EditorCommand& command_named(std::string_view title);
const EditorCommand* command_for(const Chord& chord);

/// The first of the command's keys that gets through to the editor there, or null.
const Chord* working_chord(const EditorCommand& command, const Host& host);

/// Does nothing if the command is not enabled.
void run_command(const EditorCommand& command, Editor& editor);

} // namespace tileprobe

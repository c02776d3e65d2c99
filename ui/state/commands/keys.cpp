#include "ui/state/commands/keys.hpp"

#include <fmt/format.h>

#include <array>

namespace tileprobe {
namespace {

std::string key_text(Key key) {
    constexpr std::array names{"Esc", "Enter",   "Tab",       "Backspace", "Delete", "←",  "→",  "↑",
                               "↓",   "Page Up", "Page Down", "Home",      "End",    "F1", "F5", "F10"};
    if (key >= Key::escape) {
        return names.at(static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::escape));
    }
    return key == Key::space ? "Space" : std::string(1, static_cast<char>(key));
}

} // namespace

std::string chord_text(const Chord& chord, std::string_view command_name) {
    const Modifiers& held = chord.modifiers;
    return fmt::format("{}{}{}{}{}", held.command ? command_name : "", held.command ? "+" : "",
                       held.alt ? "Alt+" : "", held.shift ? "Shift+" : "", key_text(chord.key));
}

} // namespace tileprobe

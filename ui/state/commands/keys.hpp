#pragma once

#include <cstdint>
#include <string>

namespace tileprobe {

/// A key that types a character is that character in capitals: see key_of().
enum class Key : std::uint16_t {
    none = 0,
    space = ' ',
    escape = 128,
    enter,
    tab,
    backspace,
    erase,
    left,
    right,
    up,
    down,
    page_up,
    page_down,
    home,
    end,
    f1,
    f5,
    f10,
};

constexpr Key key_of(char capital) {
    return static_cast<Key>(capital);
}

struct Modifiers {
    bool command = false; ///< Ctrl, or Cmd on macOS.
    bool shift = false;
    bool alt = false;

    friend bool operator==(const Modifiers&, const Modifiers&) = default;
};

struct Chord {
    Key key = Key::none;
    Modifiers modifiers;

    friend bool operator==(const Chord&, const Chord&) = default;
};

/// "Ctrl+Shift+S". `command_name` is what this system calls the command key.
std::string chord_text(const Chord& chord, std::string_view command_name);

} // namespace tileprobe

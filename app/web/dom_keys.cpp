#include "app/web/dom_keys.hpp"

#include "ui/state/commands/commands.hpp"

#include <cctype>

namespace tileprobe {
namespace {

/// F5 is not here, because in a browser it reloads.
constexpr std::pair<std::string_view, Key> dom_key_codes[]{
    {"Space", Key::space},
    {"Escape", Key::escape},
    {"Enter", Key::enter},
    {"NumpadEnter", Key::enter},
    {"Tab", Key::tab},
    {"Backspace", Key::backspace},
    {"Delete", Key::erase},
    {"ArrowLeft", Key::left},
    {"ArrowRight", Key::right},
    {"ArrowUp", Key::up},
    {"ArrowDown", Key::down},
    {"PageUp", Key::page_up},
    {"PageDown", Key::page_down},
    {"Home", Key::home},
    {"End", Key::end},
    {"F1", Key::f1},
    {"F10", Key::f10},
    {"Minus", key_of('-')},
    {"Equal", key_of('=')},
    {"Slash", key_of('/')},
    {"BracketLeft", key_of('[')},
    {"BracketRight", key_of(']')},
    {"NumpadAdd", key_of('+')},
    {"NumpadSubtract", key_of('-')},
};

Key key_at_code(std::string_view code) {
    if (code.starts_with("Key") || code.starts_with("Digit")) {
        return key_of(code.back());
    }
    for (const auto& [name, key] : dom_key_codes) {
        if (name == code) {
            return key;
        }
    }
    return Key::none;
}

} // namespace

KeyEvent key_event_of(std::string_view key, std::string_view code, Modifiers modifiers) {
    const Key physical = key_at_code(code);
    // Ctrl+Z must be the key labelled Z. Digits keep their places, as some layouts only type them with Shift,
    // and with Shift, `key` only tells the label of a letter.
    const bool tells_label =
        key.size() == 1 && !code.starts_with("Digit") && (!modifiers.shift || std::isalpha(key.front()) != 0);
    return {{tells_label ? key_of(static_cast<char>(std::toupper(key.front()))) : physical, modifiers},
            physical};
}

bool is_editors_chord(const Chord& chord) {
    if (!chord.modifiers.command) {
        return chord.key != Key::none && !chord.modifiers.alt;
    }
    // The browser only hands over the clipboard as part of its own pasting.
    return chord.key != key_of('V') && (chord.key == key_of('A') || command_for(chord) != nullptr);
}

} // namespace tileprobe

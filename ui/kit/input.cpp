#include "ui/kit/input.hpp"

#include "ui/kit/imgui_compat.hpp"
#include "ui/kit/look.hpp"
#include "ui/state/commands/commands.hpp"

#include <cctype>
#include <cfloat>

namespace tileprobe {
namespace {

void send_if_text_key(ImGuiIO& io, const KeyEvent& event) {
    if (event.down && event.chord == Chord{Key::enter, {.command = true}}) {
        return; // It is a command, but ImGui would leave the field for it.
    }
    const bool is_letter = event.chord.key < Key::escape;
    for (const compat::KeyPair& key : compat::text_keys) {
        if (key.ours == event.chord.key && (!is_letter || event.chord.modifiers.command || !event.down)) {
            compat::send_key(io, key, event.down);
        }
    }
}

/// A shortcut that is a sign, such as ], belongs to whichever keys type it: on many keyboards, AltGr and a
/// digit.
void name_by_sign(KeyEvent* pressed, char32_t typed) {
    const Chord sign{key_of(static_cast<char>(typed)), {}};
    if (pressed != nullptr && pressed->down && pressed->chord.key < Key::escape && typed < 128 &&
        std::ispunct(static_cast<int>(typed)) != 0 && command_for(sign) != nullptr) {
        pressed->chord = sign;
    }
}

} // namespace

void InputQueue::push(const InputEvent& event) {
    if (const auto* text = std::get_if<TextEvent>(&event); text != nullptr && !events_.empty()) {
        name_by_sign(std::get_if<KeyEvent>(&events_.back()), text->character);
    }
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || !key->repeat || events_.empty()) { // On a slow screen, a held key must not pile up.
        events_.push_back(event);
    }
}

FrameInput InputQueue::deliver() {
    FrameInput input;
    // Outside a text field, ImGui has no use for characters and released keys, so they need no frame.
    const bool typing = ImGui::IsAnyItemActive();
    for (bool has_news = false; !events_.empty();) {
        const InputEvent event = events_.front();
        const auto* key = std::get_if<KeyEvent>(&event);
        const bool is_idle = key != nullptr ? !key->down || key->chord.key == Key::none
                                            : std::holds_alternative<TextEvent>(event);
        const bool is_change = key != nullptr || std::holds_alternative<ButtonEvent>(event);
        if (is_change && has_news) {
            break; // What came before it gets a frame of its own.
        }
        events_.pop_front();
        send(event, input);
        has_news = has_news || typing || !is_idle;
        if (is_change && has_news) {
            break;
        }
    }
    compat::send_modifiers(ImGui::GetIO(), modifiers_);
    input.modifiers = modifiers_;
    input.by_finger = by_finger_;
    return input;
}

void InputQueue::send(const InputEvent& event, FrameInput& input) {
    ImGuiIO& io = ImGui::GetIO();
    if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
        compat::send_pointer(io, pointer->pos ? im(*pointer->pos) : ImVec2(-FLT_MAX, -FLT_MAX));
        if (pointer->pos) {
            input.path.push_back(*pointer->pos);
            by_finger_ = pointer->is_finger;
        }
    } else if (const auto* pinch = std::get_if<PinchEvent>(&event)) {
        input.pinches.push_back(*pinch);
    } else if (std::holds_alternative<CancelEvent>(event)) {
        input.cancels = true;
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
        compat::send_wheel(io, im(wheel->turn));
    } else if (const auto* text = std::get_if<TextEvent>(&event)) {
        io.AddInputCharacter(text->character);
    } else if (const auto* button = std::get_if<ButtonEvent>(&event)) {
        modifiers_ = button->modifiers;
        compat::send_button(io, static_cast<int>(button->button), button->down);
    } else if (const auto* key = std::get_if<KeyEvent>(&event)) {
        modifiers_ = key->chord.modifiers;
        send_if_text_key(io, *key);
        if (!key->down) {
            input.released.push_back(*key);
        } else if (key->chord.key != Key::none) {
            input.key = *key;
        }
    } else {
        modifiers_ = {};
        input.lost_focus = true;
    }
}

} // namespace tileprobe

#include "ui/kit/input.hpp"

#include "ui/kit/imgui_compat.hpp"
#include "ui/kit/look.hpp"

#include <cfloat>

namespace tileprobe {
namespace {

void send_if_text_key(ImGuiIO& io, const KeyEvent& event) {
    const bool is_letter = event.chord.key < Key::escape;
    for (const compat::KeyPair& key : compat::text_keys) {
        if (key.ours == event.chord.key && (!is_letter || event.chord.modifiers.command || !event.down)) {
            compat::send_key(io, key, event.down);
        }
    }
}

} // namespace

void InputQueue::push(const InputEvent& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || !key->repeat || events_.empty()) { // On a slow screen, a held key must not pile up.
        events_.push_back(event);
    }
}

FrameInput InputQueue::deliver() {
    ImGuiIO& io = ImGui::GetIO();
    FrameInput input;
    bool has_news = false;
    for (bool more = true; more && !events_.empty(); events_.pop_front()) {
        const InputEvent& event = events_.front();
        if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
            compat::send_pointer(io, pointer->pos ? im(*pointer->pos) : ImVec2(-FLT_MAX, -FLT_MAX));
            if (pointer->pos) {
                input.path.push_back(*pointer->pos);
            }
        } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
            compat::send_wheel(io, im(wheel->turn));
        } else if (const auto* text = std::get_if<TextEvent>(&event)) {
            io.AddInputCharacter(text->character);
        } else if (has_news) {
            break; // What came before the press gets a frame of its own.
        } else if (const auto* button = std::get_if<ButtonEvent>(&event)) {
            modifiers_ = button->modifiers;
            compat::send_button(io, static_cast<int>(button->button), button->down);
            more = false;
        } else if (const auto* key = std::get_if<KeyEvent>(&event)) {
            modifiers_ = key->chord.modifiers;
            send_if_text_key(io, *key);
            input.key = *key;
            more = false;
        } else {
            modifiers_ = {};
            input.lost_focus = true;
            more = false;
        }
        has_news = true;
    }
    compat::send_modifiers(io, modifiers_);
    input.modifiers = modifiers_;
    return input;
}

} // namespace tileprobe

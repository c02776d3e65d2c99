#include "app/desktop/glfw_keys.hpp"

#include <imgui.h>
#include <tileprobe_glfw.h>

#include <cctype>

namespace tileprobe {
namespace {

int command_modifier() {
    return ImGui::GetIO().ConfigMacOSXBehaviors ? GLFW_MOD_SUPER : GLFW_MOD_CONTROL;
}

Key physical_key(int key) {
    switch (key) {
    case GLFW_KEY_ESCAPE: return Key::escape;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::enter;
    case GLFW_KEY_TAB: return Key::tab;
    case GLFW_KEY_BACKSPACE: return Key::backspace;
    case GLFW_KEY_DELETE: return Key::erase;
    case GLFW_KEY_LEFT: return Key::left;
    case GLFW_KEY_RIGHT: return Key::right;
    case GLFW_KEY_UP: return Key::up;
    case GLFW_KEY_DOWN: return Key::down;
    case GLFW_KEY_PAGE_UP: return Key::page_up;
    case GLFW_KEY_PAGE_DOWN: return Key::page_down;
    case GLFW_KEY_HOME: return Key::home;
    case GLFW_KEY_END: return Key::end;
    case GLFW_KEY_F1: return Key::f1;
    case GLFW_KEY_F5: return Key::f5;
    case GLFW_KEY_F10: return Key::f10;
    case GLFW_KEY_KP_ADD: return key_of('+');
    case GLFW_KEY_KP_SUBTRACT: return key_of('-');
    default:
        return key >= GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? static_cast<Key>(key)
                                                                     : Key::none; // These are ASCII.
    }
}

/// Ctrl+Z must be the key labelled Z. Digits keep their places, as some layouts only type them with Shift.
Key labelled_key(int key, int scancode) {
    const Key physical = physical_key(key);
    if (key <= GLFW_KEY_SPACE || key > GLFW_KEY_GRAVE_ACCENT || (key >= GLFW_KEY_0 && key <= GLFW_KEY_9)) {
        return physical;
    }
    const char* name = glfwGetKeyName(key, scancode);
    const bool is_ascii = name != nullptr && name[0] > ' ' && name[1] == '\0';
    return is_ascii ? key_of(static_cast<char>(std::toupper(name[0]))) : physical;
}

int modifier_of_key(int key) {
    switch (key) {
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT: return GLFW_MOD_SHIFT;
    case GLFW_KEY_LEFT_CONTROL:
    case GLFW_KEY_RIGHT_CONTROL: return GLFW_MOD_CONTROL;
    case GLFW_KEY_LEFT_ALT: return GLFW_MOD_ALT;
    case GLFW_KEY_LEFT_SUPER:
    case GLFW_KEY_RIGHT_SUPER: return GLFW_MOD_SUPER;
    default: return 0;
    }
}

} // namespace

Modifiers modifiers_of(int glfw_modifiers) {
    return {(glfw_modifiers & command_modifier()) != 0, (glfw_modifiers & GLFW_MOD_SHIFT) != 0,
            (glfw_modifiers & GLFW_MOD_ALT) != 0};
}

KeyEvent key_event_of(int key, int scancode, int action, int glfw_modifiers) {
    // X11 reports the modifiers as they were before the event, which matters when the key is one of them.
    const int held = action == GLFW_RELEASE ? glfw_modifiers & ~modifier_of_key(key)
                                            : glfw_modifiers | modifier_of_key(key);
    return {{labelled_key(key, scancode), modifiers_of(held)},
            physical_key(key),
            action != GLFW_RELEASE,
            action == GLFW_REPEAT};
}

} // namespace tileprobe

#pragma once

// Every difference between Dear ImGui 1.86 and 1.92 that matters to us.

#include "ui/state/commands/keys.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <array>

namespace tileprobe::compat {

struct KeyPair {
    Key ours;
    ImGuiKey theirs;
};

/// The keys that text fields act on. All others are only the editor's business.
inline constexpr std::array<KeyPair, 17> text_keys{{
    {Key::escape, ImGuiKey_Escape},
    {Key::enter, ImGuiKey_Enter},
    {Key::tab, ImGuiKey_Tab},
    {Key::backspace, ImGuiKey_Backspace},
    {Key::erase, ImGuiKey_Delete},
    {Key::left, ImGuiKey_LeftArrow},
    {Key::right, ImGuiKey_RightArrow},
    {Key::up, ImGuiKey_UpArrow},
    {Key::down, ImGuiKey_DownArrow},
    {Key::home, ImGuiKey_Home},
    {Key::end, ImGuiKey_End},
    {key_of('A'), ImGuiKey_A},
    {key_of('C'), ImGuiKey_C},
    {key_of('V'), ImGuiKey_V},
    {key_of('X'), ImGuiKey_X},
    {key_of('Y'), ImGuiKey_Y},
    {key_of('Z'), ImGuiKey_Z},
}};

#if IMGUI_VERSION_NUM >= 18700

inline void prepare_input(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}
inline void send_key(ImGuiIO& io, const KeyPair& key, bool down) {
    io.AddKeyEvent(key.theirs, down);
}
inline void send_pointer(ImGuiIO& io, ImVec2 pos) {
    io.AddMousePosEvent(pos.x, pos.y);
}
inline void send_button(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}
inline void send_wheel(ImGuiIO& io, ImVec2 turn) {
    io.AddMouseWheelEvent(turn.x, turn.y);
}

inline void send_modifiers(ImGuiIO& io, Modifiers held) {
#if IMGUI_VERSION_NUM >= 18900
    const std::array<ImGuiKey, 4> keys{ImGuiMod_Ctrl, ImGuiMod_Super, ImGuiMod_Shift, ImGuiMod_Alt};
#else
    const std::array<ImGuiKey, 4> keys{ImGuiKey_ModCtrl, ImGuiKey_ModSuper, ImGuiKey_ModShift,
                                       ImGuiKey_ModAlt};
#endif
    io.AddKeyEvent(keys[io.ConfigMacOSXBehaviors ? 1 : 0], held.command);
    io.AddKeyEvent(keys[2], held.shift);
    io.AddKeyEvent(keys[3], held.alt);
}

#else

inline void prepare_input(ImGuiIO& io) {
    for (const KeyPair& key : text_keys) {
        io.KeyMap[key.theirs] = static_cast<int>(key.ours);
    }
}
inline void send_key(ImGuiIO& io, const KeyPair& key, bool down) {
    io.KeysDown[static_cast<int>(key.ours)] = down;
}
inline void send_pointer(ImGuiIO& io, ImVec2 pos) {
    io.MousePos = pos;
}
inline void send_button(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}

inline void send_wheel(ImGuiIO& io, ImVec2 turn) {
    io.MouseWheelH += turn.x;
    io.MouseWheel += turn.y;
}

inline void send_modifiers(ImGuiIO& io, Modifiers held) {
    (io.ConfigMacOSXBehaviors ? io.KeySuper : io.KeyCtrl) = held.command;
    io.KeyShift = held.shift;
    io.KeyAlt = held.alt;
}

#endif

/// Keeps the wheel from scrolling while it is over the last item.
inline void claim_wheel() {
#if IMGUI_VERSION_NUM >= 18900
    ImGui::SetItemKeyOwner(ImGuiKey_MouseWheelY);
#else
    ImGui::SetItemUsingMouseWheel();
#endif
}

/// Makes text fields use `get()` and `set(text)` of `clipboard`, which must outlive the context.
template <class Clipboard>
void use_clipboard(Clipboard& clipboard) {
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_ClipboardUserData = &clipboard;
    io.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        return static_cast<Clipboard*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->get();
    };
    io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        static_cast<Clipboard*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->set(text);
    };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = [](void* self) { return static_cast<Clipboard*>(self)->get(); };
    io.SetClipboardTextFn = [](void* self, const char* text) { static_cast<Clipboard*>(self)->set(text); };
#endif
}

#if IMGUI_VERSION_NUM >= 19200

/// From 1.92 on, a font is drawn at any size on demand, so it is loaded only once.
inline constexpr bool fonts_scale_freely = true;
inline void push_font(ImFont* font, float size) {
    ImGui::PushFont(font, size);
}
inline void finish_fonts(ImGuiIO& io) {
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
}
inline void upload_fonts() {}

#else

inline constexpr bool fonts_scale_freely = false;
inline void push_font(ImFont* font, float /*size*/) {
    ImGui::PushFont(font);
}
inline void finish_fonts(ImGuiIO& io) {
    io.Fonts->Build();
}

inline void upload_fonts() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

#endif

} // namespace tileprobe::compat

#pragma once

#include "ui/kit/input.hpp"
#include "ui/kit/look.hpp"

namespace tileprobe {

/// The text field that is being typed in. Its text is only acted on when the user leaves it.
struct FieldDraft {
    ImGuiID id = 0;
    std::string text;
    std::string original;
    std::function<void(Editor&, const std::string&)> set;
    /// The field says so in every frame. One that has gone, with its popup, cannot.
    bool still_typing = false;
};

/// What every panel is handed for one screen frame.
struct Ui {
    Editor& editor;
    const Look& look;
    const Palette& palette;
    const FrameInput& input;
    std::vector<FieldDraft>& drafts;
    Box window;
    std::string pointer_text; ///< What is under the pointer, for the status bar.

    /// Runs `action` on the editor before the next screen frame.
    void post(std::function<void(Editor&)> action) const {
        editor.post([&target = editor, action = std::move(action)] { action(target); });
    }
    /// Whether this key went down for this frame.
    bool pressed(Key key) const {
        return input.key && !input.key->repeat && input.key->chord == Chord{key, {}};
    }
};

} // namespace tileprobe

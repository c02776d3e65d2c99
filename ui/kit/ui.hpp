#pragma once

#include "ui/kit/fingers.hpp"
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
    bool is_live = false; ///< Each change is posted at once, and is the document's to undo.
};

/// A panel's only way to change anything: `ui.post(action)` runs the action before the next screen frame.
class Poster {
public:
    using Change = std::function<void(Editor&)>;

    explicit Poster(Editor& editor) : editor_(editor) {}

    void operator()(Change change) const { editor_.post(bound(std::move(change))); }
    /// Ahead of what has been posted so far.
    void first(Change change) const { editor_.post_first(bound(std::move(change))); }

private:
    Action bound(Change change) const {
        return [&target = editor_, change = std::move(change)] { change(target); };
    }

    Editor& editor_;
};

/// What every panel is handed for one screen frame.
struct Ui {
    const Editor& editor;
    Poster post;
    const Look& look;
    const Palette& palette;
    const FrameInput& input;
    std::vector<FieldDraft>& drafts;
    std::vector<FingerZone>& zones;
    std::vector<std::string>& cut_texts; ///< Those that had no room to be shown whole.
    Box window;
    std::string pointer_text; ///< What is under the pointer, for the status bar.

    /// Whether this key went down for this frame.
    bool pressed(Key key) const {
        return input.key && !input.key->repeat && input.key->chord == Chord{key, {}};
    }
    /// The same, or it is held and repeats.
    bool struck(Key key) const { return input.key && input.key->chord == Chord{key, {}}; }
    bool has_fingers() const { return input.by_finger || editor.host.is_touch_screen(); }
};

} // namespace tileprobe

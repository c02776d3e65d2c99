#pragma once

#include "ui/state/editor.hpp"

#include <deque>

namespace tileprobe {

enum class Button : std::uint8_t { left, right, middle };

struct PointerEvent {
    std::optional<Vec2> pos; ///< In pixels of the framebuffer. Empty when it has left the window.
    bool is_finger = false;
};

struct ButtonEvent {
    Button button = Button::left;
    bool down = true;
    Modifiers modifiers;
};

struct WheelEvent {
    Vec2 turn;
};

struct TextEvent {
    char32_t character = 0;
};

struct FocusLostEvent {};

/// Two fingers have moved. What they began on goes along by `offset`, and grows by `factor` round `centre`.
struct PinchEvent {
    Vec2 began_at;
    Vec2 centre;
    Vec2 offset;
    double factor = 1;
};

/// The drag under way was not meant as one.
struct CancelEvent {};

using InputEvent = std::variant<PointerEvent, ButtonEvent, WheelEvent, KeyEvent, TextEvent, FocusLostEvent,
                                PinchEvent, CancelEvent>;

/// What arrived for one screen frame.
struct FrameInput {
    std::vector<Vec2> path; ///< Everywhere that the pointer went, so that a quick stroke keeps its bends.
    std::vector<KeyEvent> released;
    std::optional<KeyEvent> key; ///< The one that went down, after those were released.
    Modifiers modifiers;
    bool lost_focus = false;
    std::vector<PinchEvent> pinches;
    bool cancels = false;
    bool by_finger = false; ///< The pointer was last moved by one.
};

/// Hands events to ImGui with at most one press or release a frame. ImGui 1.86 only looks at the state
/// that input is in when a frame starts, so it would lose a quick click or key, and misplace a quick drag.
class InputQueue {
public:
    void push(const InputEvent& event);
    bool empty() const { return events_.empty(); }
    /// Call it before ImGui::NewFrame().
    FrameInput deliver();

private:
    void send(const InputEvent& event, FrameInput& input);

    std::deque<InputEvent> events_;
    Modifiers modifiers_;
    bool by_finger_ = false;
};

} // namespace tileprobe

#pragma once

#include "ui/kit/input.hpp"

#include <imgui.h>

#include <map>

struct ImGuiWindow;

namespace tileprobe {

struct FingerEvent {
    enum class Phase : std::uint8_t { down, moved, up, lost };

    int finger = 0;
    Phase phase = Phase::down;
    Vec2 pos; ///< In pixels of the framebuffer.
};

/// A part of a window in which a finger never scrolls. With a `key`, it holds that down; else it drags.
struct FingerZone {
    const ImGuiWindow* window = nullptr;
    Box area;
    Key key = Key::none;
};

/// Turns what fingers do into the events of a mouse and of keys. A tap clicks, a long press hovers, a swipe
/// scrolls whatever can be scrolled and drags anything else, and two fingers pinch.
class Fingers {
public:
    explicit Fingers(InputQueue& queue) : queue_(queue) {}

    /// Call it between frames. `slop` is how far a finger may wander and still be at rest.
    void push(const FingerEvent& event, double slop);
    /// Call it before each frame, for as long as it is_waiting().
    void pass_time(double now);
    bool is_waiting() const { return gesture_ == Gesture::undecided; }

    std::vector<FingerZone> zones; ///< Those of the last frame.

private:
    enum class Gesture : std::uint8_t { none, undecided, hovering, dragging, scrolling, pinching, spent };

    const FingerZone* zone_at(Vec2 pos) const;
    void hold_key(int finger, Key key);
    void put_down(const FingerEvent& event);
    void move(const FingerEvent& event, double slop);
    void begin_swipe(Vec2 way);
    void lift(const FingerEvent& event);
    void end_drag(bool cancels);

    InputQueue& queue_;
    std::map<int, Vec2> down_;
    std::map<int, Key> keys_; // the fingers that began on a key, which take no part in gestures
    Gesture gesture_ = Gesture::none;
    Vec2 began_at_;
    std::optional<double> began_when_;
    ImGuiWindow* scrolled_ = nullptr;
    double first_scroll_ = 0;
};

} // namespace tileprobe

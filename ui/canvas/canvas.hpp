#pragma once

#include "ui/canvas/backdrop.hpp"
#include "ui/kit/ui.hpp"

namespace tileprobe {

/// The lanes' canvases, and the one drag that can be under way in them.
class Canvas {
public:
    explicit Canvas(Backdrop& backdrop) : backdrop_(backdrop) {}

    void draw(Ui& ui, std::size_t lane, const Box& area);

private:
    enum class Drag : std::uint8_t {
        none,
        panning,
        editing,
        guessing,
        undecided,  ///< On a failure map: a click puts the box there, and a drag paints.
        inspecting, ///< A click goes to that moment, and a drag pans.
        on_minimap,
    };

    void press(const Ui& ui, std::size_t lane, const View& view);
    void drag(const Ui& ui, const View& view);
    void release(const Ui& ui, const View& view);
    void hover(Ui& ui, std::size_t lane, const View& view) const;
    void post_press(const Ui& ui, bool erase) const;

    Backdrop& backdrop_;
    Drag drag_ = Drag::none;
    std::size_t lane_ = 0;
    ImGuiMouseButton button_ = ImGuiMouseButton_Left;
    Vec2 pressed_at_; // in the scene
    double reach_ = 0;
    View minimap_; // as it was at the press
    Modifiers modifiers_;
};

} // namespace tileprobe

#pragma once

#include "core/picture/painter.hpp"

namespace tileprobe {

enum class Placement : std::uint8_t {
    beside,      ///< Next to the anchor, or further off on a leader line.
    inside,      ///< Within the anchor if it fits there, else beside it.
    inside_only, ///< Within the anchor, or not at all.
};

struct Label {
    std::string text;
    Box anchor; ///< In scene coordinates.
    Colour colour;
    Placement placement = Placement::beside;
    int priority = 0;  ///< Higher ones choose their places first.
    std::string brief; ///< What to show instead, if there is no place for the text.
};

/// Finds a place for each label. Labels never cover each other: one that has no place is left out.
class LabelLayout {
public:
    void add(Label label);
    /// Asks labels to keep off this part of the scene where they can.
    void avoid(const Box& world) { avoided_.push_back(world); }
    /// Adds the labels to `painter`, within `area` of the screen.
    void draw(Painter& painter, const Box& area, Colour plate);

private:
    std::vector<Label> labels_;
    std::vector<Box> avoided_;
};

} // namespace tileprobe

#pragma once

// A picture as plain marks in screen pixels. The canvas and the SVG writer only have to put them down.

#include "core/model/geometry.hpp"
#include "core/picture/palette.hpp"

#include <string>
#include <variant>
#include <vector>

namespace tileprobe {

struct Pen {
    Colour colour;
    double width = 1;
    double dash = 0; ///< The length of a dash and of the gap after it; 0 for a solid line.
};

struct FillMark {
    Box box;
    Colour colour;
};

/// Convex, and clockwise.
struct PolygonMark {
    std::vector<Vec2> corners;
    Colour colour;
};

struct OutlineMark {
    Box box;
    Pen pen;
};

struct LineMark {
    Vec2 a;
    Vec2 b;
    Pen pen;
};

struct DotMark {
    Vec2 centre;
    double radius = 0;
    Colour colour;
};

/// One line of fixed-width text, centred in `box`, which is first filled with `plate`.
struct TextMark {
    Box box;
    std::string text;
    Colour colour;
    Colour plate;
    std::string whole_text; ///< The text with its numbers unrounded, if any were rounded.
};

using Mark = std::variant<FillMark, PolygonMark, OutlineMark, LineMark, DotMark, TextMark>;

/// Marks from back to front. They can stick out of the view by a few pixels, so clip them.
using Drawing = std::vector<Mark>;

/// The sizes that a drawing is laid out with.
struct Metrics {
    double unit = 1;           ///< Screen pixels for a hairline. Pens and dots are multiples of it.
    Vec2 character{7.2, 15.0}; ///< One character of the fixed-width font; this is a 12 px one.

    double ruler() const { return std::round(character.y + 3 * unit); }

    friend bool operator==(const Metrics&, const Metrics&) = default;
};

} // namespace tileprobe

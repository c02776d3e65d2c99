#pragma once

// Marks and text as SVG elements. Nothing here has an id, so several figures can stand in one web page.

#include "core/picture/drawing.hpp"

namespace tileprobe {

/// `text` as one line of XML character data, whatever its bytes are.
std::string xml_text(std::string_view text);

enum class Typeface : std::uint8_t { prose, heading, code };
enum class TextAnchor : std::uint8_t { start, middle, end };

/// Roughly how wide a character is. The viewer picks the font, so this errs on the wide side.
double character_width(Typeface face);

class Svg {
public:
    void add(const Drawing& drawing);
    void add(const Svg& part) { elements_ += part.elements_; }
    void fill(const Box& box, Colour colour, double corner_radius = 0);
    /// Many rectangles as one shape, so that no hairline shows where they meet.
    void fill_all(const std::vector<Box>& boxes, Colour colour);
    /// A PNG file, stretched over `box` with its pixels kept sharp.
    void image(const Box& box, std::string_view png, double opacity);
    /// `at` is halfway up the line.
    void text(Vec2 at, std::string_view text, Colour colour, Typeface face,
              TextAnchor anchor = TextAnchor::start);

    /// Adds `part` with its origin at the corner of `box`, and cut to `box`.
    void place(const Box& box, const Svg& part);
    /// Adds `part`, to be seen between two fractions of a loop that lasts `seconds`.
    /// A viewer that cannot animate shows the parts that start at 0.
    void show_between(double from, double to, double seconds, const Svg& part);

    std::size_t bytes() const { return elements_.size(); }
    std::string document(Vec2 size, std::string_view title) const;

private:
    void put(const FillMark& mark) { fill(mark.box, mark.colour); }
    void put(const PolygonMark& mark);
    void put(const OutlineMark& mark);
    void put(const LineMark& mark);
    void put(const DotMark& mark);
    void put(const TextMark& mark);

    std::string elements_;
};

} // namespace tileprobe

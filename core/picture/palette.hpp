#pragma once

// The one place where meanings get colours, for the editor and for exported figures.

#include <array>
#include <cstddef>
#include <cstdint>

namespace tileprobe {

struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    constexpr Colour faded(double opacity) const { return {r, g, b, static_cast<std::uint8_t>(a * opacity)}; }
    friend constexpr bool operator==(const Colour&, const Colour&) = default;
};

/// An opaque colour from 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex), 255};
}

struct Palette {
    // Panels and text.
    Colour panel, border, control, control_hovered, accent, on_accent, selection;
    Colour text, quiet_text, faint_text, value;
    Colour good, good_fill, fault, fault_fill, fault_mark, note, note_fill, blocked;

    // The canvas.
    Colour floor, beyond, grid_line, wall, one_way, body, ruler;
    Colour empty_cell, solid_cell, corner, centre, obstacle, overlap, vector;
    std::array<Colour, 4> lanes;

    Colour lane(std::size_t index) const { return lanes[index % lanes.size()]; }
};

const Palette& dark_palette();
const Palette& light_palette();

} // namespace tileprobe

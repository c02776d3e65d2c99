#pragma once

// The collision shapes of other programs, and how they are placed.

#include "core/model/piece.hpp"

namespace tileprobe {

/// Takes the point (a, b) to origin + a · x + b · y.
struct Affine {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 origin;

    static Affine moving(Vec2 offset) { return {.origin = offset}; }
    static Affine scaling(Vec2 factor) { return {{factor.x, 0}, {0, factor.y}}; }
    /// Clockwise on the screen.
    static Affine turning(double radians) {
        return {{std::cos(radians), std::sin(radians)}, {-std::sin(radians), std::cos(radians)}};
    }

    Vec2 operator()(Vec2 point) const { return origin + x * point.x + y * point.y; }
    /// `inner` first, and then this.
    Affine operator*(const Affine& inner) const {
        return {(*this)(inner.x) - origin, (*this)(inner.y) - origin, (*this)(inner.origin)};
    }
};

/// How a tile is turned: a sum of these, which apply in this order.
enum Flip : std::uint8_t { flip_diagonal = 1, flip_x = 4, flip_y = 2 };
inline constexpr std::size_t flip_count = 8;

/// Mirrors within a picture of this size, whose top-left corner stays at 0.
Affine flipping(unsigned flips, Vec2 size);

/// A collision shape as an editor has it, which need not be a sound piece.
struct Outline {
    Polygon points;
    bool is_line = false; ///< It is open, and has no inside.
    bool one_way = false;
};

using Outlines = std::vector<Outline>;

Outline rectangle_outline(const Box& box);
/// With corners of this radius on each axis. Half the size makes an ellipse.
Outline rounded_outline(const Box& box, Vec2 radius);
Outlines transformed(Outlines outlines, const Affine& transform);

/// A rectangle where it is one, and a thin piece for each stretch of a line. Throws InputError for an outline
/// that is no piece.
std::vector<Piece> pieces_of(const Outline& outline);

} // namespace tileprobe

#include "core/import/outlines.hpp"

#include <numbers>

namespace tileprobe {
namespace {

/// Without what turning and scaling have left in the last digits.
Vec2 tidied(Vec2 point) {
    constexpr double steps = 1e6;
    return Vec2{std::round(point.x * steps), std::round(point.y * steps)} / steps + Vec2{};
}

Piece piece_of(Polygon corners, bool one_way) {
    std::transform(corners.begin(), corners.end(), corners.begin(), tidied);
    const Piece piece{std::move(corners), one_way};
    const Geometry checked(piece);
    const bool is_rectangle = checked.parts.size() == 1 && checked.parts.front().slopes.empty();
    return is_rectangle ? Piece{checked.bounds, one_way} : piece;
}

} // namespace

Affine flipping(unsigned flips, Vec2 size) {
    Affine transform;
    if ((flips & flip_diagonal) != 0) {
        transform = {{0, 1}, {1, 0}};
        size = {size.y, size.x};
    }
    const Pair<bool> mirrors{(flips & flip_x) != 0, (flips & flip_y) != 0};
    return Affine::moving(size * Vec2(mirrors)) * Affine::scaling(Vec2{1, 1} - Vec2(mirrors) * 2.0) *
           transform;
}

Outline rectangle_outline(const Box& box) {
    return {{box.pos, {box.end().x, box.pos.y}, box.end(), {box.pos.x, box.end().y}}};
}

Outline rounded_outline(const Box& box, Vec2 radius) {
    constexpr int steps = 6; // for a quarter
    const Polygon centres = rectangle_outline({box.pos + radius, box.size - radius * 2.0}).points;
    Outline outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (int step = 0; step <= steps; ++step) {
            const double angle = std::numbers::pi * (1 + (quarter + 1.0 * step / steps) / 2);
            outline.points.push_back(centres[quarter] + radius * Vec2{std::cos(angle), std::sin(angle)});
        }
    }
    return outline;
}

Outlines transformed(Outlines outlines, const Affine& transform) {
    for (Outline& outline : outlines) {
        std::transform(outline.points.begin(), outline.points.end(), outline.points.begin(), transform);
    }
    return outlines;
}

std::vector<Piece> pieces_of(const Outline& outline) {
    if (!outline.is_line) {
        return {piece_of(outline.points, outline.one_way)};
    }
    constexpr double thickness = 0.0005; // Less than the referee would notice.
    std::vector<Piece> pieces;
    for (std::size_t index = 1; index < outline.points.size(); ++index) {
        const Vec2 a = outline.points[index - 1];
        const Vec2 b = outline.points[index];
        const Vec2 side =
            std::abs(b.x - a.x) >= std::abs(b.y - a.y) ? Vec2{0, thickness} : Vec2{thickness, 0};
        if (max_norm(b - a) > thickness) {
            pieces.push_back(piece_of({a, b, b + side, a + side}, outline.one_way));
        }
    }
    return pieces;
}

} // namespace tileprobe

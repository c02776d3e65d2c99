#pragma once

#include "core/model/geometry.hpp"

#include <string>

namespace tileprobe {

/// What a shape means. The picture chooses its look, and how long it stays, from this alone.
enum class Role : std::uint8_t {
    empty_cell, ///< rectangle: a cell that was read and is empty
    solid_cell, ///< rectangle: a cell that was read and is solid
    candidate,  ///< rectangle: cells that are about to be read
    tentative,  ///< rectangle: where the box would be if nothing stopped it
    assumed,    ///< rectangle: the box that the algorithm believes in, where that is not the real one
    obstacle,   ///< rectangle: the tile being tested
    overlap,    ///< rectangle: what the box and a tile share
    grown,      ///< rectangle: a tile grown by the box's size
    note,       ///< rectangle: drawn by a script
    corners,    ///< rectangle: drawn as its four corners and its centre
    point,      ///< point: the corner or coordinate in use
    edge,       ///< line: an edge being compared or scanned
    ray,        ///< arrow: the path of the box's top-left corner
    push,       ///< arrow: a correction
    fault_area, ///< rectangle: where a finding is
    fault_gap,  ///< line with end bars: a distance that a finding measured
    fault_jump, ///< arrow: a movement that a finding objects to
};

/// A rectangle from corner `a` to corner `b`, a line from `a` to `b`, or the point `a`, as the role says.
struct Shape {
    Role role = Role::note;
    Vec2 a;
    Vec2 b;
    std::string label;
};

inline Shape rect_shape(Role role, const Box& box, std::string label = {}) {
    return {role, box.pos, box.end(), std::move(label)};
}

inline Shape point_shape(Vec2 point, std::string label = {}) {
    return {Role::point, point, point, std::move(label)};
}

/// The left, right, top or bottom edge of `box`.
inline Shape edge_shape(const Box& box, Axis axis, bool high, std::string label = {}) {
    Shape edge = rect_shape(Role::edge, box, std::move(label));
    edge.a[axis] = edge.b[axis] = high ? box.end()[axis] : box.pos[axis];
    return edge;
}

} // namespace tileprobe

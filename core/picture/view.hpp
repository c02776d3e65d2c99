#pragma once

#include "core/model/geometry.hpp"

namespace tileprobe {

struct Camera {
    Vec2 centre;
    double zoom = 1; ///< Screen pixels for each scene pixel.

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// The camera that shows all of `world` on a screen of this size.
inline Camera camera_on(const Box& world, Vec2 screen) {
    return {world.centre(), std::min(screen.x / world.size.x, screen.y / world.size.y)};
}

/// A camera, and the part of the screen that it fills.
struct View {
    Camera camera;
    Box screen;

    friend bool operator==(const View&, const View&) = default;

    Vec2 to_screen(Vec2 world) const { return screen.centre() + (world - camera.centre) * camera.zoom; }
    Box to_screen(const Box& world) const { return {to_screen(world.pos), world.size * camera.zoom}; }
    Vec2 to_world(Vec2 point) const { return camera.centre + (point - screen.centre()) / camera.zoom; }
    Box world() const { return {to_world(screen.pos), screen.size / camera.zoom}; }
};

} // namespace tileprobe

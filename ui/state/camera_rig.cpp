#include "ui/state/camera_rig.hpp"

#include "core/model/limits.hpp"
#include "core/picture/rulers.hpp"

namespace tileprobe {

void CameraRig::set_screen(Vec2 size, const Metrics& metrics, TileSize tile) {
    if (size != screen_ || metrics != metrics_ || tile != tile_) {
        screen_ = size;
        metrics_ = metrics;
        tile_ = tile;
        apply_framing();
    }
}

Vec2 CameraRig::rulers() const {
    return inside_rulers(view(), metrics_, tile_).pos;
}

void CameraRig::fit(const Box& world) {
    framing_ = {world, world};
    apply_framing();
}

void CameraRig::frame_scene(const Grid& grid, const Box& action, Shot shot) {
    const double tile = longest(Vec2(grid.tile()));
    framing_ = {hull(grid.bounds(), action), action.grown(tile * 0.75), tile, shot};
    apply_framing();
}

void CameraRig::apply_framing() {
    if (framing_) {
        // The left ruler is as wide as the row numbers in view, which a first try tells.
        set(framed({metrics_.ruler(), metrics_.ruler()}));
        set(framed(rulers()));
    }
}

Camera CameraRig::framed(Vec2 rulers) const {
    const double margin = metrics_.ruler();
    const Vec2 room = greatest(screen_ - rulers - Vec2{margin, margin} * 0.6, Vec2{16, 16});
    Camera camera = camera_on(framing_->whole, room);
    if (framing_->tile > 0) {
        const double readable = std::min(5 * margin / framing_->tile, camera_on(framing_->action, room).zoom);
        // Seeing everything is worth somewhat smaller tiles.
        const bool whole_will_do =
            framing_->shot == Shot::wide && camera.zoom * framing_->tile >= 1.9 * margin;
        if (camera.zoom < readable && !whole_will_do) {
            const Vec2 slack = greatest(framing_->whole.size - room / readable, Vec2{}) / 2.0;
            camera = {held_within(framing_->action.centre(), camera.centre - slack, camera.centre + slack),
                      readable};
        }
    }
    camera.centre = camera.centre - rulers / (2 * camera.zoom);
    return camera;
}

void CameraRig::keep_in_view(const Box& world) {
    const Vec2 margin = Vec2{1, 1} * metrics_.ruler();
    const Box seen =
        box_between(view().to_world(rulers() + margin * 0.2), view().to_world(screen_ - margin * 1.2));
    Camera camera = camera_;
    for (const Axis axis : both_axes) {
        const double before = std::min(0.0, world.pos[axis] - seen.pos[axis]);
        const double beyond = std::max(0.0, world.end()[axis] - seen.end()[axis]);
        // What is larger than the view only has to cover it.
        camera.centre[axis] += before < 0 && beyond > 0 ? 0 : before + beyond;
    }
    if (framing_) {
        framing_->action = framing_->tile > 0 ? world.grown(framing_->tile * 0.75) : framing_->action;
    }
    set(camera);
}

void CameraRig::pan(Vec2 screen_offset) {
    framing_.reset();
    set({camera_.centre - screen_offset / camera_.zoom, camera_.zoom});
}

void CameraRig::zoom(double factor, Vec2 anchor) {
    framing_.reset();
    const double zoom = std::clamp(camera_.zoom * factor, least_zoom, greatest_zoom);
    set({anchor + (camera_.centre - anchor) * (camera_.zoom / zoom), zoom});
}

void CameraRig::set(Camera camera) {
    camera_ = {held_in_world(camera.centre), std::clamp(camera.zoom, least_zoom, greatest_zoom)};
}

} // namespace tileprobe

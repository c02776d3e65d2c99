#pragma once

#include "core/model/grid.hpp"
#include "core/picture/drawing.hpp"
#include "core/picture/view.hpp"

namespace tileprobe {

/// The one camera that all lanes share.
class CameraRig {
public:
    static constexpr double least_zoom = 1e-6;
    static constexpr double greatest_zoom = 4096;

    enum class Shot : std::uint8_t { wide, close };

    const Camera& camera() const { return camera_; }
    /// The size of a lane's canvas, and what decides how much of it the rulers take.
    void set_screen(Vec2 size, const Metrics& metrics, TileSize tile);
    View view() const { return {camera_, {{}, screen_}}; }

    /// Shows all of `world`, and goes on doing so when the canvas changes size.
    void fit(const Box& world);
    /// Shows the whole grid if its tiles are then large enough to read; else the part around `action`.
    void frame_scene(const Grid& grid, const Box& action, Shot shot = Shot::wide);
    /// Moves just enough to bring `world` well into view.
    void keep_in_view(const Box& world);

    void pan(Vec2 screen_offset);
    /// The scene's point `anchor` stays where it is on screen.
    void zoom(double factor, Vec2 anchor);

private:
    struct Framing {
        Box whole;
        Box action;
        double tile = 0; ///< 0 to show the whole at any size.
        Shot shot = Shot::wide;
    };

    void apply_framing();
    /// The camera for the framing, if the rulers take this much of the left and the top.
    Camera framed(Vec2 rulers) const;
    Vec2 rulers() const;
    void set(Camera camera);

    Camera camera_;
    Vec2 screen_{640, 320};
    Metrics metrics_;
    TileSize tile_ = GridLayout{}.tile;
    std::optional<Framing> framing_; // until the user moves the camera
};

} // namespace tileprobe

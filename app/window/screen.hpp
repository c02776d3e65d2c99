#pragma once

#include "ui/canvas/gl_backdrop.hpp"
#include "ui/workbench.hpp"

namespace tileprobe {

/// Draws the editor with the OpenGL context that is current. It is the same on every platform.
class Screen {
public:
    /// `glsl_version` is the #version line, and `precision` what else this platform's shaders start with.
    Screen(Editor& editor, const std::string& glsl_version, const std::string& precision = "");
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    Workbench& workbench() { return workbench_; }
    /// Draws one frame into the back buffer. `size` is in pixels, and `now` in seconds.
    void draw(Vec2 size, double content_scale, double now);
    /// What was just drawn, as a PNG file.
    static std::string capture(Vec2 size);

private:
    void save_requested_screenshot(Vec2 size);

    Editor& editor_;
    GlBackdrop backdrop_;
    Workbench workbench_;
};

} // namespace tileprobe

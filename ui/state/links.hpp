#pragma once

#include "core/io/link.hpp"
#include "core/picture/view.hpp"

namespace tileprobe {

class Editor;

/// Turns what is on screen into a link, and back.
class Links {
public:
    explicit Links(Editor& editor) : editor_(editor) {}

    void copy();
    /// Reads the link first, so that a damaged one is refused before any question about unsaved work.
    void open(std::string_view text);
    /// Keeps the linked part of the scene in view as the canvas takes its size, until the camera is moved.
    void aim_camera();

private:
    struct Aim {
        Box world;
        std::optional<View> shown;
    };

    ViewLink current() const;
    void show(const ViewLink& link);
    void show_lesson_page(const ViewLink& link);

    Editor& editor_;
    std::optional<Aim> aim_;
};

} // namespace tileprobe

#pragma once

#include "core/io/scene/link.hpp"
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
    /// Takes a link out of the address bar once it no longer leads to what is open, as a reload would follow
    /// it.
    void update_address();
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
    std::optional<std::uint64_t> addressed_revision_;
    std::string addressed_lesson_; // its title, if the link only names a lesson
};

} // namespace tileprobe

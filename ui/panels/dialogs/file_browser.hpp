#pragma once

#include "ui/kit/ui.hpp"
#include "ui/state/files/folder_listing.hpp"

namespace tileprobe {

/// Answers one request for a file.
class FileBrowser {
public:
    explicit FileBrowser(const FileRequest& request) : listing_(request), saving_(request.saving) {}

    void draw(const Ui& ui);
    /// Whether the field for the name has got the keyboard yet.
    bool has_focus() const { return frames_to_focus_ == 0; }

private:
    /// The window appears in one frame, focus is asked for in the next, and it arrives in the third.
    static constexpr int focus_delay = 3;

    /// Returns whether a file was taken.
    bool draw_entries(const Ui& ui, const Box& area);

    FolderListing listing_;
    bool saving_;
    int frames_to_focus_ = focus_delay;
};

} // namespace tileprobe

#pragma once

#include "ui/kit/ui.hpp"
#include "ui/state/folder_listing.hpp"

namespace tileprobe {

/// Whatever stands in front of the editor, one thing at a time: a prompt, the file browser, or a dialog.
class Dialogs {
public:
    void draw(const Ui& ui);
    bool shown() const { return !shown_.empty(); }
    /// Whether the file browser is there, but its field has not got the keyboard yet.
    bool opening(const Editor& editor) const {
        return editor.prompts.file_request() && editor.prompts.current() == nullptr &&
               (!listing_ || frames_to_focus_ > 0);
    }

private:
    void draw_file_browser(const Ui& ui, const FileRequest& request);
    bool draw_entries(const Ui& ui, const Box& area);

    std::string shown_;
    std::optional<FolderListing> listing_;
    int frames_to_focus_ = 0;
};

} // namespace tileprobe

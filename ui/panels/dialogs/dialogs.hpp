#pragma once

#include "ui/panels/dialogs/file_browser.hpp"

namespace tileprobe {

/// Whatever stands in front of the editor, one thing at a time: a prompt, the file browser, or a dialog.
class Dialogs {
public:
    void draw(const Ui& ui);
    bool shown() const { return !shown_.empty(); }
    /// Whether the file browser is there, but its field has not got the keyboard yet.
    bool opening(const Editor& editor) const {
        return editor.prompts.file_request() && editor.prompts.current() == nullptr &&
               (!browser_ || !browser_->has_focus());
    }

private:
    std::string shown_;
    std::optional<FileBrowser> browser_;
};

} // namespace tileprobe

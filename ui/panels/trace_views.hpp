#pragma once

// What the listing and the table of steps share.

#include "ui/kit/ui.hpp"

namespace tileprobe {

inline void post_step(const Ui& ui, int step) {
    ui.post([step](Editor& editor) { editor.playback.go_to(editor.view().frame(), step); });
}

/// For RowList::reveal(): it changes whenever the user steps, or goes to another frame.
inline int moment_token(const Editor& editor, int step) {
    return step + 10'007 * (editor.view().frame() % 100);
}

bool has_variables(const FrameReport& report);
/// The lane must have a report.
void draw_variables(const Ui& ui, std::size_t lane, Box area);

} // namespace tileprobe

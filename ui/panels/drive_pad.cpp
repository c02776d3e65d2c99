#include "ui/kit/widgets.hpp"
#include "ui/panels/panels.hpp"

namespace tileprobe {

void draw_drive_pad(const Ui& ui, const Box& area) {
    const Pane pane("drive pad", area);
    const Look& look = ui.look;
    Box rest = inset(area, look.px({8, 6}));
    const double width = std::min(look.px(96), rest.size.x / 5 - look.gap());
    const auto key_button = [&](const Box& box, std::string_view text, Key key) {
        finger_zone(ui, box.grown(look.gap() / 2), key);
        fill(box, ui.editor.drive.wants(key) ? ui.palette.accent : ui.palette.control, look.px(8));
        label(ui, box, text, ui.palette.text, Font::bold, Align::centre);
    };
    const bool jumps = ui.editor.settings.drive.mode == DriveMode::platformer;
    key_button(cut_left(rest, width, look.gap()), "◀", Key::left);
    key_button(cut_left(rest, width, look.gap()), "▶", Key::right);
    key_button(cut_right(rest, width, look.gap()), jumps ? "Jump" : "▲", Key::up);
    key_button(cut_right(rest, width, look.gap()), "▼", Key::down);
    command_button(ui, inset(rest, {(rest.size.x - width) / 2, look.px(8)}), "Stop or cancel", "Stop");
}

} // namespace tileprobe

#include "ui/kit/fields.hpp"
#include "ui/panels/panels.hpp"
#include "ui/state/commands/lane_edits.hpp"

namespace tileprobe {

void draw_command_form(const Ui& ui) {
    const Form form(ui, 0, 520);
    text_row(ui, form.width(),
             fmt::format("The program must speak the protocol in the manual's page on programs, which has "
                         "adapters for C#, Haxe and C. "
                         "It is not sandboxed, gets no shell, and runs in {}.",
                         shown(ui.editor.files.folder())),
             ui.palette.quiet_text);
    text_field(ui, "command", next_row({form.width(), ui.look.control_height()}), ui.editor.command_form.text,
               [](Editor& editor, const std::string& text) { editor.command_form.text = text; },
               {.align = Align::left, .hint = "mono Example.exe"});
    Box row = form.button_row();
    if (form.button(row, "Cancel")) {
        ui.post([](Editor& editor) { editor.dialog = Dialog::none; });
    }
    if (form.button(row, "Run it", ButtonKind::lit) || ui.pressed(Key::enter)) {
        ui.post([](Editor& editor) {
            pick_lane(editor, editor.command_form.lane,
                      std::string(command_prefix) + editor.command_form.text);
            editor.dialog = Dialog::none;
        });
    }
}

} // namespace tileprobe

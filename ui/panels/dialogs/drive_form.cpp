#include "core/model/error.hpp"
#include "core/model/text.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/panels.hpp"

namespace tileprobe {
namespace {

void drive_number(const Ui& ui, const char* name, const Box& box, double DriveSettings::*member, double low,
                  double high) {
    number_field(ui, name, box, ui.editor.settings.drive.*member, [=](Editor& editor, double value) {
        require_range(name, value, low, high);
        editor.settings.drive.*member = value;
    });
}

} // namespace

void draw_drive_form(const Ui& ui) {
    const DriveSettings& drive = ui.editor.settings.drive;
    const Form form(ui, 110, 320);
    text_row(ui, form.width(), "Drive records moves from the arrow keys or WASD, at the end of the run.",
             ui.palette.quiet_text);
    const Box mode = form.row(
        "Steering",
        "4-way takes the first held of up, right, down and left. A platformer jumps with up, W or Space");
    if (const auto picked = segments(ui, "mode", mode, {"4-way", "8-way", "Platformer"},
                                     static_cast<std::size_t>(drive.mode))) {
        ui.post([picked](Editor& editor) { editor.settings.drive.mode = static_cast<DriveMode>(*picked); });
    }
    const Box speed = form.row("Speed");
    drive_number(ui, "The speed", half(ui, speed), &DriveSettings::speed, 1e-6, 1e6);
    if (const auto picked =
            segments(ui, "unit", half(ui, speed, Axis::y), {"px/frame", "px/s"}, drive.per_second ? 1 : 0)) {
        ui.post([per_second = *picked == 1](Editor& editor) {
            DriveSettings& settings = editor.settings.drive;
            settings.speed = settings.pixels_per_frame() * (per_second ? settings.frame_rate : 1);
            settings.per_second = per_second;
        });
    }
    drive_number(ui, "The frame rate", half(ui, form.row("Frame rate")), &DriveSettings::frame_rate, 1, 1000);
    drive_number(ui, "The jump", half(ui, form.row("Jump", "A platformer's upward speed, in px/frame")),
                 &DriveSettings::jump, 1e-6, 1e6);
    text_row(ui, form.width(), fmt::format("Each frame moves {} px.", drive.pixels_per_frame()),
             ui.palette.value);

    Box row = form.button_row();
    const bool closes = form.button(row, "Close");
    if (const bool drives = form.button(row, "Drive", ButtonKind::lit); closes || drives) {
        ui.post([drives](Editor& editor) {
            editor.dialog = Dialog::none;
            editor.set_driving(drives);
        });
    }
}

} // namespace tileprobe

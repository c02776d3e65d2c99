#include "core/picture/looks.hpp"
#include "ui/canvas/decorations.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/panels.hpp"

namespace tileprobe {

void draw_canvas_key(const Ui& ui) {
    const Look& look = ui.look;
    const std::vector<KeyEntry> entries = canvas_key(ui.palette);
    const std::size_t columns = ui.window.size.x < look.px(760) ? 1 : 2;
    const std::size_t rows = (entries.size() + columns - 1) / columns;
    const double row_height =
        std::clamp(std::floor(room_for_rows(ui) / static_cast<double>(rows)), look.px(20), look.px(30));
    const Form form(ui, 0, 350.0 * static_cast<double>(columns));
    const Box page = next_row({form.width(), row_height * static_cast<double>(rows)});

    for (std::size_t index = 0; index < entries.size(); ++index) {
        Box row = column(page, index / rows, columns, look.px(16));
        row = {row.pos + Vec2{0, row_height * static_cast<double>(index % rows)},
               {row.size.x, row_height - look.px(2)}};
        const Box plate = cut_left(row, look.px(44), look.px(10));
        fill(plate, ui.palette.floor, look.px(3));
        const MarkLook& mark = entries[index].look;
        const Box sample =
            inset(plate, {look.px(8), mark.form == MarkLook::Form::area ? look.px(5) : plate.size.y / 2});
        Painter painter({{plate.centre(), 1}, plate}, look.canvas_metrics());
        paint(painter, mark, mark.form == MarkLook::Form::dot ? Box{plate.centre(), {}} : sample);
        draw_marks(ui, painter.take());
        label(ui, row, entries[index].meaning, ui.palette.text);
    }
    if (Box row = form.button_row();
        form.button(row, "Close", ButtonKind::lit) || ui.pressed(Key::enter) || ui.pressed(key_of('C'))) {
        ui.post([](Editor& editor) { editor.dialog = Dialog::none; });
    }
}

} // namespace tileprobe

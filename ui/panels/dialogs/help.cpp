#include "ui/kit/fields.hpp"
#include "ui/panels/panels.hpp"

#include <cctype>
#include <utility>

namespace tileprobe {
namespace {

struct HelpLine {
    std::string what;
    std::string how; ///< Empty for a heading.
};

std::vector<HelpLine> help_lines() {
    std::vector<HelpLine> lines{{"MOUSE", ""},
                                {"Paint", "Left drag"},
                                {"Erase", "Right or Shift drag"},
                                {"Move or resize the box", "Drag it"},
                                {"Change the move", "Drag its tip"},
                                {"Snap to tiles", "Hold Shift"},
                                {"Do not snap", "Hold Alt or Ctrl"},
                                {"Zoom", "Wheel"},
                                {"Pan", "Middle or Space drag"},
                                {"Go to a line's step", "Click it"}};
    std::optional<Menu> menu;
    for (const EditorCommand& command : editor_commands()) {
        if (command.chords.empty()) {
            continue;
        }
        if (std::exchange(menu, command.menu) != command.menu) {
            std::string title(menu_titles.at(static_cast<std::size_t>(command.menu)));
            std::transform(title.begin(), title.end(), title.begin(),
                           [](char letter) { return static_cast<char>(std::toupper(letter)); });
            lines.push_back({title, ""});
        }
        lines.push_back({std::string(command.title), shortcut_text(command)});
    }
    return lines;
}

} // namespace

void draw_help(const Ui& ui) {
    const Look& look = ui.look;
    const std::vector<HelpLine> lines = help_lines();
    const std::size_t columns = std::clamp<std::size_t>(
        static_cast<std::size_t>((ui.window.size.x - look.px(60)) / look.px(280)), 1, 4);
    const std::size_t rows = (lines.size() + columns - 1) / columns + 1;
    const double row_height = look.line(Font::body) + look.px(6);
    const Form form(ui, 0, 280.0 * static_cast<double>(columns));
    const Box page = next_row({form.width(), row_height * static_cast<double>(rows)});

    std::size_t slot = 0;
    for (const HelpLine& line : lines) {
        slot += line.how.empty() && slot % rows >= rows - 2 ? rows - slot % rows
                                                            : 0; // No heading at the foot of a column.
        Box row = column(page, slot / rows, columns, look.px(28));
        row = {row.pos + Vec2{0, row_height * static_cast<double>(slot % rows)}, {row.size.x, row_height}};
        if (line.how.empty()) {
            label(ui, row, line.what, ui.palette.empty_cell, Font::caption);
        } else {
            cut_right(row, label(ui, row, line.how, ui.palette.value, Font::body, Align::right), look.px(6));
            label(ui, row, line.what, ui.palette.text);
        }
        ++slot;
    }
    if (Box row = form.button_row();
        form.button(row, "Close", ButtonKind::lit) || ui.pressed(Key::enter) || ui.pressed(Key::f1)) {
        ui.post([](Editor& editor) { editor.dialog = Dialog::none; });
    }
}

} // namespace tileprobe

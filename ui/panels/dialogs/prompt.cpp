#include "ui/kit/fields.hpp"
#include "ui/panels/panels.hpp"

namespace tileprobe {

void draw_prompt(const Ui& ui, const Prompt& prompt) {
    const Form form(ui, 0, 460);
    text_row(ui, form.width(), prompt.text, ui.palette.text);
    std::optional<std::size_t> answer;
    Box row = form.button_row();
    for (std::size_t index = prompt.choices.size(); index-- > 0;) {
        answer = form.button(row, prompt.choices[index].label.c_str(), lit_if(index == prompt.usual))
                     ? index
                     : answer;
    }
    if (ui.pressed(Key::enter) || ui.pressed(Key::escape)) {
        answer = ui.pressed(Key::enter) ? prompt.usual : prompt.choices.size() - 1;
    }
    if (answer) {
        ui.post([answer](Editor& editor) { editor.prompts.answer(*answer); });
    }
}

} // namespace tileprobe

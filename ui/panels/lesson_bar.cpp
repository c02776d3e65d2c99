#include "core/model/readable.hpp"
#include "core/model/text.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/panels.hpp"

namespace tileprobe {
namespace {

struct TaskLine {
    std::string text;
    Colour colour;
};

/// What the user is to do now, or how it went.
TaskLine task_line(const Ui& ui) {
    const LessonSession& lesson = ui.editor.lesson;
    const Page& page = lesson.page();
    const std::optional<Judgement>& judgement = lesson.judgement();
    if (lesson.guessing()) {
        const std::string lane = ui.editor.run().lanes().size() > 1
                                     ? fmt::format(" in lane {}", lane_letter(page.predict->lane))
                                     : "";
        return {page.predict->question == Question::cells_read
                    ? fmt::format("Predict: click the cells that will be read{}, then reveal.", lane)
                    : fmt::format("Predict: drag the dashed box{} to where it will end, then reveal.", lane),
                ui.palette.value};
    }
    if (judgement && judgement->right) {
        return {"✓ " + judgement->sentence, ui.palette.good};
    }
    if (page.attempt && lesson.hint_shown) {
        return {"Hint: " + page.attempt->hint, ui.palette.value};
    }
    if (page.attempt) {
        return {fmt::format("{} {}", judgement ? judgement->sentence : "",
                            freedoms_sentence(page.attempt->may_change)),
                ui.palette.value};
    }
    return {judgement ? "✗ " + judgement->sentence : "", ui.palette.fault};
}

const std::string& after_text(const Page& page) {
    return page.predict ? page.predict->after : page.attempt ? page.attempt->after : page.text;
}

bool task_is_done(const LessonSession& lesson) {
    return lesson.page().attempt ? lesson.judgement() && lesson.judgement()->right : !lesson.guessing();
}

double lesson_text_height(const Ui& ui, double width) {
    // Room for both paragraphs, so that the canvas does not jump under the pointer when a Try is solved.
    const Page& page = ui.editor.lesson.page();
    const auto height = [&](const std::string& text) {
        return ui.look.wrapped_height(Font::body, printable_lines(text), width);
    };
    return std::clamp(std::max(height(page.text), height(after_text(page))), 2 * ui.look.line(Font::body),
                      std::max(2 * ui.look.line(Font::body), ui.window.size.y / 5));
}

void page_controls(const Ui& ui, Box& row) {
    const LessonSession& lesson = ui.editor.lesson;
    const auto right_button = [&](std::string_view title, std::string_view text,
                                  ButtonKind kind = ButtonKind::plain) {
        command_button(ui, cut_right(row, button_width(ui, text), ui.look.gap()), title, text, kind);
    };
    const bool is_last = lesson.index() + 1 == lesson.page_count();
    right_button("Leave the lesson", "×", ButtonKind::quiet);
    right_button("Next page",
                 !is_last                          ? "Next ▶"
                 : lesson.next_lesson() != nullptr ? "Next lesson ▶"
                                                   : "Finish",
                 lit_if(task_is_done(lesson)));
    right_button("Previous page", "◀ Back");
    cut_right(row, ui.look.px(6));

    if (constexpr std::size_t most_dots = 12; lesson.page_count() > most_dots) {
        const std::string place = fmt::format("Page {} of {}", lesson.index() + 1, lesson.page_count());
        cut_right(row, label(ui, row, place, ui.palette.quiet_text, Font::body, Align::right), ui.look.gap());
        return;
    }
    for (std::size_t index = lesson.page_count(); index-- > 0;) {
        const IdScope scope(index);
        const Box box = cut_right(row, ui.look.px(15));
        const Touch state = touch("page", box);
        dot(box.centre(), ui.look.px(index == lesson.index() || state.hovered ? 5 : 3),
            index == lesson.index() ? ui.palette.empty_cell : ui.palette.faint_text);
        if (state.clicked) {
            ui.post([index](Editor& editor) { editor.lesson.go_to_page(index); });
        }
    }
}

void ghost_fields(const Ui& ui, const Box& area) {
    for (const Axis axis : both_axes) {
        Box box = half(ui, area, axis);
        label(ui, cut_left(box, ui.look.px(14)), words(axis).pos, ui.palette.quiet_text);
        number_field(ui, fmt::format("The dashed box's {}", words(axis).pos).c_str(), box,
                     ui.editor.lesson.ghost()[axis], [axis](Editor& editor, double value) {
                         if (editor.lesson.guessing()) {
                             editor.lesson.place_ghost(
                                 oriented(axis, value, editor.lesson.ghost()[other(axis)]));
                         }
                     });
    }
}

void task_controls(const Ui& ui, Box& row) {
    const LessonSession& lesson = ui.editor.lesson;
    const auto place = [&](std::string_view text) {
        return cut_right(row, button_width(ui, text), ui.look.gap());
    };
    if (lesson.guessing()) {
        command_button(ui, place("Reveal"), "Reveal the answer", "Reveal", ButtonKind::lit);
        if (lesson.page().predict->question == Question::end_position) {
            ghost_fields(ui, cut_right(row, ui.look.px(170), ui.look.px(12)));
        }
        return;
    }
    command_button(ui, place("Reset"), "Reset the page", "Reset");
    if (!lesson.page().attempt || task_is_done(lesson)) {
        return;
    }
    command_button(ui, place("Solution"), "Solution");
    if (!lesson.page().attempt->hint.empty()) {
        command_button(ui, place("Hint"), "Hint");
    }
}

} // namespace

double lesson_bar_height(const Ui& ui, double width) {
    const Look& look = ui.look;
    const Page& page = ui.editor.lesson.page();
    const double task = page.predict || page.attempt ? 2 * look.line(Font::body) + look.px(4) : 0;
    return look.control_height() + look.px(18) + lesson_text_height(ui, width - 2 * look.px(16)) + task;
}

void draw_lesson_bar(const Ui& ui, const Box& area) {
    const Pane pane("lesson", area);
    const Look& look = ui.look;
    const LessonSession& lesson = ui.editor.lesson;
    const Page& page = lesson.page();
    fill(area, ui.palette.selection.faded(0.35));
    Box rest = inset(area, look.px({16, 7}));

    Box top = cut_top(rest, look.control_height(), look.px(3));
    page_controls(ui, top);
    label(ui, top, page.title, ui.palette.text, Font::bold);

    const bool shows_after = task_is_done(lesson) && !after_text(page).empty();
    paragraph(ui, cut_top(rest, lesson_text_height(ui, rest.size.x), look.px(4)),
              shows_after ? after_text(page) : page.text, ui.palette.text);

    if (page.predict || page.attempt) {
        Box buttons = inset(rest, {0, (rest.size.y - look.control_height()) / 2});
        task_controls(ui, buttons);
        const TaskLine task = task_line(ui);
        rest.size.x = buttons.size.x - look.px(8);
        const double height =
            std::min(rest.size.y, look.wrapped_height(Font::body, shorten_numbers(task.text), rest.size.x));
        paragraph(ui, inset(rest, {0, (rest.size.y - height) / 2}), Rounded{task.text}, task.colour);
    }
}

} // namespace tileprobe

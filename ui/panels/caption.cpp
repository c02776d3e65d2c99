#include "core/model/text.hpp"
#include "core/picture/badge.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/panels.hpp"

namespace tileprobe {
namespace {

/// The room is fixed, so that nothing below it jumps from step to step.
int caption_lines(const Ui& ui, double width) {
    if (ui.editor.lesson.active() && ui.editor.run().lanes().size() > 1 &&
        ui.window.size.y < ui.look.px(800)) {
        return ui.editor.presenting ? 2 : 3; // The lesson's text has taken the room, and says more.
    }
    if (ui.look.compact()) {
        return width < ui.look.px(400) ? 4 : width < ui.look.px(900) ? 3 : 2;
    }
    return width < ui.look.px(400) ? 6 : width < ui.look.px(620) ? 4 : 3;
}

std::string step_sentence(const Editor& editor, std::size_t lane) {
    const FrameView& view = editor.view();
    const FrameReport* report = view.report(lane);
    if (report == nullptr) {
        return editor.simulation.waiting() ? "Running up to this frame…"
               : view.frame() == 0         ? "There is no move yet."
                                           : "";
    }
    if (const Step* step = view.step(lane, editor.step())) {
        const std::string left_out =
            editor.step() >= view.step_count(lane) ? left_out_text(report->trace) : "";
        return left_out.empty() ? step->text : left_out;
    }
    return fmt::format("The box is at {}, and is asked to move by {}.", report->request.box.pos,
                       report->request.move);
}

Colour outcome_colour(const Ui& ui, const FrameReport* report) {
    const Badge badge = badge_of(report, ui.palette);
    return badge.standing == Badge::Standing::clean ? ui.palette.quiet_text : badge.text;
}

} // namespace

double caption_height(const Ui& ui, double width) {
    return caption_lines(ui, width) * ui.look.line(Font::body) + ui.look.px(18, 10);
}

void draw_caption(const Ui& ui, std::size_t lane, const Box& area) {
    const Editor& editor = ui.editor;
    const Look& look = ui.look;
    const int count = editor.view().step_count(lane);
    const int step = std::min(editor.step(), count);
    Box rest = inset(area, {look.margin(), look.px(7, 3)});

    Box sentence = rest;
    sentence.size.y = std::min(rest.size.y, look.line(Font::body) * (area.size.x < look.px(400) ? 4 : 2));
    if (count > 0) {
        const bool narrow = area.size.x < look.px(400);
        const auto counter = [&](int at) {
            return editor.lesson.guessing()
                       ? "Start"
                       : fmt::format(fmt::runtime(narrow ? "{}/{}" : "Step {} of {}"), at, count);
        };
        Box place = cut_left(sentence, look.width(Font::body, counter(count)) + look.px(4), look.px(8));
        place.size.y = look.line(Font::body);
        label(ui, place, counter(step), ui.palette.quiet_text);
    }
    cut_top(rest, paragraph(ui, sentence, Rounded{step_sentence(editor, lane)}, ui.palette.text), look.px(3));
    if (!editor.lesson.guessing() && !editor.simulation.waiting() && rest.size.y >= look.line(Font::body)) {
        paragraph(ui, rest, Rounded{outcome_sentence(editor.view(), lane)},
                  outcome_colour(ui, editor.view().report(lane)));
    }
}

} // namespace tileprobe

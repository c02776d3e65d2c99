// A lane's pseudocode, with the values beside each line.

#include "core/model/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/trace_views.hpp"

#include <utility>

namespace tileprobe {
namespace {

/// The next step after `step` that runs `line`, or else the first. Clicking again so goes round a loop.
std::optional<int> step_of_line(const Trace& trace, int line, int step) {
    const int count = static_cast<int>(trace.steps.size());
    for (int ahead = 0; ahead < count; ++ahead) {
        if (const int index = (step + ahead) % count; trace.steps[index].line == line) {
            return index + 1;
        }
    }
    return std::nullopt;
}

/// The line of the last step that moved the box.
int deciding_line(const FrameReport& report) {
    int line = 1;
    Vec2 pos = report.request.box.pos;
    for (const Step& step : report.trace.steps) {
        if (step.moves_box_to && std::exchange(pos, *step.moves_box_to) != *step.moves_box_to) {
            line = step.line;
        }
    }
    return line;
}

std::string expanded_tabs(std::string_view code) {
    std::string text;
    for (const char letter : first_characters(code, 300)) {
        text += letter == '\t' ? std::string("  ") : std::string(1, letter);
    }
    return text;
}

class ListingRows {
public:
    ListingRows(const Ui& ui, const Trace& trace, int step, double width)
        : ui_(ui),
          trace_(trace),
          step_(step),
          ran_(lines_run(trace, step)),
          character_(ui.look.width(Font::mono, "0")) {
        std::size_t longest_code = 0;
        for (const Line& line : trace.listing) {
            longest_code = std::max(longest_code, line.code.size());
        }
        number_width_ = character_ * (static_cast<double>(std::to_string(trace.listing.size()).size()) + 0.5);
        text_width_ = width - number_width_ - character_ * 2;
        code_width_ = std::min(character_ * static_cast<double>(longest_code + 2), text_width_ * 0.55);
        if (step > 0 && trace.steps[step - 1].line >= 1 &&
            static_cast<std::size_t>(trace.steps[step - 1].line) <= ran_.size()) {
            current_ = trace.steps[step - 1].line - 1;
            spills_ =
                work_start(*current_) + work_width(shorten_numbers(ran_[*current_]->work)) > text_width_;
        }
    }

    /// The current line gets a second row if its values do not fit beside it.
    std::size_t count() const { return ran_.size() + (spills_ ? 1 : 0); }
    std::size_t current_row() const { return current_.value_or(0); }

    void draw(std::size_t row_index, Box row) const {
        const bool is_spill = spills_ && row_index == *current_ + 1;
        const std::size_t line = spills_ && row_index > *current_ ? row_index - 1 : row_index;
        const Step* ran = ran_[line];
        const IdScope scope(row_index);
        if (list_row(ui_, row, line == current_)) {
            if (const std::optional<int> target = step_of_line(trace_, static_cast<int>(line) + 1, step_)) {
                post_step(ui_, *target);
            }
        }
        const Box number = cut_left(row, number_width_, character_);
        cut_right(row, character_);
        if (is_spill) {
            label(ui_, row, ran->work, ui_.palette.value, Font::mono, Align::right);
            return;
        }
        label(ui_, number, std::to_string(line + 1), ui_.palette.faint_text, Font::mono, Align::right);
        label(ui_, row, expanded_tabs(trace_.listing[line].code),
              ran != nullptr ? ui_.palette.text : ui_.palette.faint_text, Font::mono);
        if (ran != nullptr && !(spills_ && line == current_)) {
            // Below the current line, a value is left over from an earlier turn of a loop.
            cut_left(row, work_start(line));
            label(ui_, row, ran->work, ui_.palette.value.faded(line > current_ ? 0.55 : 1), Font::mono);
        }
    }

private:
    double work_width(const std::string& work) const {
        return character_ * static_cast<double>(character_count(work));
    }

    /// Values line up in a column, but give that up to be shown whole.
    double work_start(std::size_t line) const {
        const double after_code = work_width(expanded_tabs(trace_.listing[line].code)) + 2 * character_;
        return std::max(after_code, std::min(code_width_, text_width_ - work_width(ran_[line]->work)));
    }

    const Ui& ui_;
    const Trace& trace_;
    int step_;
    std::vector<const Step*> ran_;
    double character_;
    double number_width_ = 0;
    double text_width_ = 0;
    double code_width_ = 0;
    std::optional<std::size_t> current_;
    bool spills_ = false;
};

} // namespace

void draw_listing(const Ui& ui, std::size_t lane, const Box& area) {
    const FrameReport* report = ui.editor.view().report(lane);
    if (report == nullptr) {
        return;
    }
    const int step = std::min(ui.editor.step(), ui.editor.view().step_count(lane));
    const ListingRows rows(ui, report->trace, step, area.size.x - ImGui::GetStyle().ScrollbarSize);
    const double row_height = ui.look.line(Font::mono) + ui.look.px(3);
    Box rest{area.pos, {area.size.x, std::floor(area.size.y / row_height) * row_height}};
    std::size_t count = rows.count();
    std::size_t focus = rows.current_row();
    // When the frame is over, its last line stays at the foot, and the rest shows the line that decided it.
    if (step > 0 && focus + 1 == count && row_height * static_cast<double>(count) > rest.size.y) {
        rows.draw(--count, cut_bottom(rest, row_height));
        focus = std::max(deciding_line(*report), 1) - 1;
    }
    const RowList list("listing", rest, count, row_height);
    list.reveal(focus, moment_token(ui.editor, static_cast<int>(focus)));
    for (std::size_t index = list.first(); index < list.end(); ++index) {
        rows.draw(index, list.row(index));
    }
}

} // namespace tileprobe

#include "core/model/readable.hpp"
#include "core/model/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/panels.hpp"
#include "ui/state/commands/lane_edits.hpp"

namespace tileprobe {
namespace {

/// A button for each cure, flowing over as many rows as they need.
void cure_buttons(const Ui& ui, std::size_t lane, Box& area) {
    const Look& look = ui.look;
    const std::vector<Cure>& cures = ui.editor.simulation.cures(lane);
    const auto next_line = [&] {
        return inset(cut_top(area, look.control_height() + look.px(2)), {look.margin(), look.px(2)});
    };
    Box row = next_line();
    const std::string title = cures.empty() ? "No single option or other algorithm cures this frame."
                                            : fmt::format("Cures for frame {}", ui.editor.view().frame());
    cut_left(row, label(ui, row, title, ui.palette.quiet_text), look.px(10));
    if (!cures.empty() && ui.editor.run().lanes().size() > 2) {
        // In a narrow lane, the buttons would leave no room for the findings.
        std::vector<std::string> names(cures.size());
        std::transform(cures.begin(), cures.end(), names.begin(),
                       [](const Cure& cure) { return cure.change; });
        if (const auto picked =
                dropdown(ui, "cures", row, counted(cures.size(), "cure"), names, names.size())) {
            ui.post([lane, cured = cures[*picked].lane](Editor& editor) { open_cure(editor, lane, cured); });
        }
        return;
    }
    for (const Cure& cure : cures) {
        const double width = button_width(ui, cure.change);
        row = width > row.size.x ? next_line() : row;
        const IdScope scope(cure.change);
        if (button(ui, "cure", cut_left(row, width, look.gap()), cure.change,
                   {.tip = fmt::format("Open {} in the next lane", cure.lane.name())})) {
            ui.post([lane, cured = cure.lane](Editor& editor) { open_cure(editor, lane, cured); });
        }
    }
    cut_top(area, look.px(4));
}

void finding_row(const Ui& ui, std::size_t lane, int frame, const Box& whole) {
    const Look& look = ui.look;
    if (list_row(ui, whole, frame == ui.editor.view().frame())) {
        ui.post([frame](Editor& editor) { editor.jump_to(frame); });
    }
    const std::vector<Finding>& findings = ui.editor.simulation.findings(lane, frame);
    const Finding* main = main_finding(findings);
    if (main == nullptr) {
        return;
    }
    std::string kinds;
    std::string messages;
    for (const Finding& finding : findings) {
        kinds += fmt::format("{}{}", kinds.empty() ? "" : ", ", kind_name(finding.kind));
        messages += fmt::format("{}{}: {}", messages.empty() ? "" : "\n", finding.fault ? "Fault" : "Note",
                                finding.message);
    }
    const Colour colour = main->fault ? ui.palette.fault : ui.palette.note;
    Box row = inset(whole, {look.margin(), 0});
    label(ui, cut_left(row, look.px(18)), main->fault ? "✗" : "●", colour);
    label(ui,
          cut_left(row, look.width(Font::body, fmt::format("Frame {}", ui.editor.run().frame_count())) +
                            look.px(14)),
          fmt::format("Frame {}", frame), ui.palette.quiet_text);
    cut_left(row,
             label(ui, row, fitted(look, Font::body, shorten_numbers(main->headline), row.size.x), colour),
             look.px(12));
    label(ui, row, fitted(look, Font::mono, kinds, row.size.x), ui.palette.faint_text, Font::mono,
          Align::right);
    if (pointer_in(whole)) {
        tooltip(ui, messages);
    }
}

} // namespace

void draw_findings(const Ui& ui, std::size_t lane, const Box& area) {
    Box rest = area;
    const LaneRun& run = ui.editor.run().lanes()[lane];
    if (const FrameRecord* record = run.frame(ui.editor.view().frame());
        record != nullptr && record->faults.any()) {
        cure_buttons(ui, lane, rest);
    }
    if (run.stop) {
        const Box row = cut_bottom(rest, ui.look.control_height());
        if (list_row(ui, row, run.stop->frame == ui.editor.view().frame())) {
            ui.post([frame = run.stop->frame](Editor& editor) { editor.jump_to(frame); });
        }
        label(ui, inset(row, {ui.look.margin(), 0}),
              fmt::format("Stops in frame {}: {}", run.stop->frame, run.stop->message), ui.palette.fault);
    }

    const std::vector<int>& frames = ui.editor.simulation.frames_with_findings(lane);
    if (frames.empty()) {
        label(ui, inset(cut_top(rest, ui.look.control_height()), {ui.look.margin(), 0}),
              fmt::format("No findings in {}.", counted(run.frames.size(), "frame")), ui.palette.quiet_text);
        return;
    }
    const RowList list("findings", rest, frames.size(), ui.look.line(Font::body) + ui.look.px(7));
    const auto nearest =
        std::lower_bound(frames.begin(), frames.end() - 1, ui.editor.view().frame()) - frames.begin();
    list.reveal(static_cast<std::size_t>(nearest), ui.editor.view().frame());
    for (std::size_t index = list.first(); index < list.end(); ++index) {
        const IdScope scope(index);
        finding_row(ui, lane, frames[index], list.row(index));
    }
}

} // namespace tileprobe

#include "core/io/report/check_text.hpp"
#include "core/model/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/panels.hpp"

namespace tileprobe {
namespace {

std::string safe_speed_text(const Editor& editor, std::size_t lane) {
    const SpeedResult* result = editor.searches.safe_speed(lane);
    if (result == nullptr) {
        return editor.run().lanes()[lane].lane.traits().steerable ? "not hunted yet" : "";
    }
    if (result->faulty_at) {
        return fmt::format("{} px/frame{}: {}", *result->faulty_at, result->finished ? "" : " so far",
                           result->example->symptom.name());
    }
    return result->finished ? fmt::format("none found up to {} px/frame", result->nothing_at) : "hunting…";
}

void summary_table(const Ui& ui, Box& area) {
    const Look& look = ui.look;
    const auto table_row = [&] {
        Box row = cut_top(area, look.line(Font::body) + look.px(4));
        const double width = row.size.x;
        std::array<Box, 5> cells;
        const std::array shares{0.22, 0.26, 0.11, 0.17, 0.24};
        std::transform(shares.begin(), shares.end(), cells.begin(),
                       [&](double share) { return cut_left(row, width * share - look.px(8), look.px(8)); });
        return cells;
    };
    const std::array<Box, 5> header = table_row();
    const std::array titles{"LANE", "FAULTY FRAMES", "CELLS / FRAME", "ENDS AT", "SLOWEST FAULT FOUND"};
    for (std::size_t index = 0; index < titles.size(); ++index) {
        heading(ui, header[index], titles[index]);
    }
    for (std::size_t lane = 0; lane < ui.editor.run().lanes().size(); ++lane) {
        const LaneRun& run = ui.editor.run().lanes()[lane];
        std::array<Box, 5> cells = table_row();
        lane_symbol(ui, lane, cut_left(cells[0], look.px(12), look.px(6)).centre(), look.px(4));
        label(ui, cells[0], run.lane.name(), ui.palette.lane(lane));
        label(ui, cells[1], counts_text(run.faults),
              run.faulty_frames.empty() ? ui.palette.good : ui.palette.fault);
        label(ui, {cells[2].pos, {look.width(Font::mono, "00000000"), cells[2].size.y}},
              Rounded{fmt::format("{}", run.reads_per_frame())}, ui.palette.text, Font::mono);
        label(ui, cells[3], Rounded{fmt::format("{}", run.position)}, ui.palette.text, Font::mono);
        label(ui, cells[4], safe_speed_text(ui.editor, lane),
              ui.editor.searches.safe_speed(lane) != nullptr ? ui.palette.text : ui.palette.faint_text);
    }
}

/// One coordinate of every lane over the frames, from the start (frame 0) on.
class PositionPlot {
public:
    PositionPlot(const Run& run, Axis axis, const Box& area) : run_(run), axis_(axis), area_(area) {
        const int stride = std::max(1, run.frame_count() / std::max(1, static_cast<int>(area.size.x)));
        for (const LaneRun& lane : run.lanes()) {
            std::vector<Vec2>& points = curves_.emplace_back();
            const int last = static_cast<int>(lane.frames.size());
            for (int frame = 0; last > 0 && frame < last + stride; frame += stride) {
                const int number = std::min(frame, last);
                points.push_back({static_cast<double>(number), number == 0 ? lane.frames.front().from[axis]
                                                                           : lane.frame(number)->to[axis]});
                low_ = std::min(low_.value_or(points.back().y), points.back().y);
                high_ = std::max(high_.value_or(points.back().y), points.back().y);
            }
        }
    }

    void draw(const Ui& ui, Box scale) const {
        const Look& look = ui.look;
        fill(area_, ui.palette.floor, look.px(4));
        if (!low_) {
            return;
        }
        // Like the scene, the plot of y has its least value at the top.
        label(ui, cut_top(scale, look.line(Font::canvas)),
              fmt::format("{}", axis_ == Axis::y ? *low_ : *high_), ui.palette.quiet_text, Font::canvas,
              Align::right);
        label(ui, cut_bottom(scale, look.line(Font::canvas)),
              fmt::format("{}", axis_ == Axis::y ? *high_ : *low_), ui.palette.quiet_text, Font::canvas,
              Align::right);
        label(ui, scale, words(axis_).pos, ui.palette.text, Font::bold, Align::right);

        const double now = to_screen({static_cast<double>(ui.editor.view().frame()), *low_}, look).x;
        stroke({now, area_.pos.y}, {now, area_.end().y}, {ui.palette.faint_text, look.hairline()});
        for (std::size_t lane = 0; lane < curves_.size(); ++lane) {
            // Later lanes are thinner, so that lanes which agree can all be seen.
            const Pen pen{ui.palette.lane(lane),
                          look.scale() * (1.2 + 1.3 * static_cast<double>(curves_.size() - 1 - lane))};
            for (std::size_t index = 1; index < curves_[lane].size(); ++index) {
                stroke(to_screen(curves_[lane][index - 1], look), to_screen(curves_[lane][index], look), pen);
            }
        }
    }

    int frame_at(double x, const Look& look) const {
        const Box inside = inset(area_, look.px({8, 8}));
        return static_cast<int>(
            std::clamp(std::round((x - inside.pos.x) / std::max(1.0, inside.size.x) * run_.frame_count()),
                       1.0, std::max(1.0, 1.0 * run_.frame_count())));
    }

private:
    Vec2 to_screen(Vec2 point, const Look& look) const {
        const Box inside = inset(area_, look.px({8, 8}));
        const double part = *high_ > *low_ ? (point.y - *low_) / (*high_ - *low_) : 0.5;
        return inside.pos +
               inside.size * Vec2{point.x / run_.frame_count(), axis_ == Axis::y ? part : 1 - part};
    }

    const Run& run_;
    Axis axis_;
    Box area_;
    std::vector<std::vector<Vec2>> curves_;
    std::optional<double> low_;
    std::optional<double> high_;
};

} // namespace

void draw_comparison(const Ui& ui, const Box& area) {
    const Look& look = ui.look;
    const double least_height =
        (look.line(Font::body) + look.px(4)) * static_cast<double>(ui.editor.run().lanes().size() + 1) +
        look.px(86);
    ImGui::SetNextWindowContentSize(im(Vec2{0, least_height}));
    const Pane pane("comparison", area, 0);
    Box rest = inset({from_im(ImGui::GetCursorScreenPos()),
                      {ImGui::GetContentRegionAvail().x, std::max(area.size.y, least_height)}},
                     {look.margin(), look.px(5)});
    summary_table(ui, rest);
    cut_top(rest, look.px(5));

    for (const Axis axis : both_axes) {
        const IdScope scope(words(axis).pos);
        Box box = column(rest, static_cast<std::size_t>(axis), 2, look.px(12));
        const Box scale = cut_left(box, look.px(60), look.px(6));
        const PositionPlot plot(ui.editor.run(), axis, box);
        plot.draw(ui, scale);
        const Touch state = touch("plot", box);
        if (!ImGui::IsMousePosValid()) {
            continue;
        }
        const int frame = plot.frame_at(ImGui::GetMousePos().x, look);
        if (state.held && frame != ui.editor.view().frame() && ui.editor.run().frame_count() > 0) {
            ui.post([frame](Editor& editor) { editor.playback.go_to(frame); });
        }
        if (state.hovered) {
            std::string text = fmt::format("Frame {}", frame);
            for (std::size_t lane = 0; lane < ui.editor.run().lanes().size(); ++lane) {
                const FrameRecord* record = ui.editor.run().lanes()[lane].frame(frame);
                text += record != nullptr ? fmt::format("\n{}: {} = {}", lane_letter(lane), words(axis).pos,
                                                        record->to[axis])
                                          : "";
            }
            tooltip(ui, text);
        }
    }
}

} // namespace tileprobe

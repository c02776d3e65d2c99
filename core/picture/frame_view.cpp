#include "core/picture/frame_view.hpp"

#include "core/model/text.hpp"

namespace tileprobe {
namespace {

std::string offset_text(Vec2 offset, double noise) {
    std::string text;
    for (const Axis axis : both_axes) {
        if (std::abs(offset[axis]) >= noise) {
            const Pair<std::array<std::string_view, 2>> sides{{"left of", "right of"}, {"above", "below"}};
            text += fmt::format("{}{} px {}", text.empty() ? "" : " and ", std::abs(offset[axis]),
                                sides[axis][offset[axis] > 0 ? 1 : 0]);
        }
    }
    if (text.empty()) {
        return offset == Vec2{} ? "the same as" : "within rounding of";
    }
    return text;
}

} // namespace

FrameView::FrameView(const Run& run, int frame) : run_(&run), frame_(frame) {
    reports_.reserve(run.lanes().size());
    for (std::size_t lane = 0; lane < run.lanes().size(); ++lane) {
        reports_.push_back(report_frame(run, lane, frame));
    }
}

int FrameView::step_count() const {
    int most = 0;
    for (std::size_t lane = 0; lane < reports_.size(); ++lane) {
        most = std::max(most, step_count(lane));
    }
    return most;
}

int FrameView::step_count(std::size_t lane) const {
    return reports_[lane] ? static_cast<int>(reports_[lane]->trace.steps.size()) : 0;
}

const Step* FrameView::step(std::size_t lane, int step) const {
    const int reached = std::min(step, step_count(lane));
    return reached > 0 ? &reports_[lane]->trace.steps[reached - 1] : nullptr;
}

Box FrameView::box(std::size_t lane, int step) const {
    const FrameReport* played = report(lane);
    if (played == nullptr) {
        const LaneRun& run = run_->lanes()[lane];
        return {frame_ == 0 ? run_->scene().box.pos : run.position,
                run_->schedule().size_at(std::min(frame_, static_cast<int>(run.frames.size())))};
    }
    const Box& start = played->request.box;
    if (step > 0 && step >= step_count(lane)) {
        return start.at(played->outcome.to);
    }
    for (int earlier = step; earlier > 0; --earlier) {
        if (const std::optional<Vec2>& pos = played->trace.steps[earlier - 1].moves_box_to;
            pos && within_world(*pos)) {
            return start.at(*pos);
        }
    }
    return start;
}

bool FrameView::settled(std::size_t lane, int step) const {
    const FrameReport* played = report(lane);
    if (played == nullptr || step == 0) {
        return false;
    }
    const std::vector<Step>& steps = played->trace.steps;
    return step >= step_count(lane) ||
           (box(lane, step).pos == played->outcome.to &&
            std::all_of(steps.begin() + step, steps.end(), [&](const Step& later) {
                return later.moves_box_to.value_or(played->outcome.to) == played->outcome.to;
            }));
}

Box FrameView::action() const {
    Box area = box(0, 0);
    for (std::size_t lane = 0; lane < reports_.size(); ++lane) {
        const Box start = box(lane, 0);
        const Vec2 move = reports_[lane] ? reports_[lane]->request.move : Vec2{};
        area = hull(hull(area, start), hull(start.at(start.pos + move), box(lane, last_step)));
    }
    return area;
}

std::string outcome_sentence(const FrameView& view, std::size_t lane) {
    const FrameReport* report = view.report(lane);
    if (report == nullptr) {
        const std::optional<Stop>& stop = view.run().lanes()[lane].stop;
        return stop ? fmt::format("This lane stopped in frame {}. {}", stop->frame, stop->message) : "";
    }
    if (report->failure) {
        return *report->failure;
    }
    if (const Finding* finding = main_finding(report->findings)) {
        return finding->message;
    }
    const FrameReport* first = view.report(0);
    if (lane == 0 || first == nullptr) {
        return fmt::format("Ends this frame at {}.", report->outcome.to);
    }
    return fmt::format(
        "Ends this frame at {}, {} lane A.", report->outcome.to,
        offset_text(report->outcome.to - first->outcome.to, noise_floor(view.run().scene().tolerance)));
}

std::vector<const Step*> lines_run(const Trace& trace, int step) {
    std::vector<const Step*> lines(trace.listing.size());
    for (std::size_t index = 0; index < std::min<std::size_t>(step, trace.steps.size()); ++index) {
        const Step& ran = trace.steps[index];
        if (ran.line >= 1 && static_cast<std::size_t>(ran.line) <= lines.size()) {
            lines[ran.line - 1] = &ran;
        }
    }
    return lines;
}

} // namespace tileprobe

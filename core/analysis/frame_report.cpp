#include "core/analysis/frame_report.hpp"

namespace tileprobe {

std::optional<FrameReport> report_frame(const Run& run, std::size_t lane, int frame, Detail detail) {
    const std::optional<Request> request = run.request(lane, frame);
    if (!request) {
        return std::nullopt;
    }
    const Scene& scene = run.scene();
    const LaneRun& played = run.lanes()[lane];
    FrameReport report{.frame = frame, .request = *request};
    try {
        report.outcome = detail == Detail::steps ? played.lane.resolve(scene.grid, *request, report.trace)
                                                 : played.lane.resolve(scene.grid, *request);
    } catch (const LaneFailure& failure) {
        report.failure = failure.what();
    }

    const FrameRecord* record = played.frame(frame);
    if (record == nullptr) {
        report.failure = played.stop->message;
    }
    if (report.failure || !within_world(report.outcome.to)) {
        report.outcome = {.to = request->box.pos};
        return report;
    }
    report.jump_ignored = record->jump_ignored;
    const Verdict verdict =
        judge(scene.grid, *request, report.outcome, scene.tolerance, record->shortfall_sum);
    const bool size_changed = run.schedule().size_at(frame - 1) != request->box.size;
    report.findings = explain(scene.grid, {*request, report.outcome, verdict, scene.tolerance, size_changed});
    return report;
}

std::string headline(const FrameReport& report) {
    if (report.failure) {
        return "Could not go on";
    }
    if (const Finding* finding = main_finding(report.findings)) {
        return finding->headline;
    }
    const Pair<bool> blocked = report.outcome.blocked;
    if (blocked.x) {
        return blocked.y ? "Stopped in a corner" : "Stopped at the wall";
    }
    if (blocked.y) {
        return report.request.move.y > 0 ? "Stopped by the floor" : "Stopped by the ceiling";
    }
    return report.request.move == Vec2{} ? "Stood still" : "Moved freely";
}

} // namespace tileprobe

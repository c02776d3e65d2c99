#include "ui/state/view/timeline_marks.hpp"

namespace tileprobe {

void TimelineMarks::update(const Simulation& simulation, int most_columns) {
    const Run& run = simulation.run();
    const int columns = std::min(run.frame_count(), std::max(1, most_columns));
    if (generation_ != simulation.generation() || frames_ != run.frame_count() || columns_ != columns) {
        generation_ = simulation.generation();
        frames_ = run.frame_count();
        columns_ = columns;
        lanes_.assign(run.lanes().size(), {std::vector<Column>(columns)});
    }
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        const LaneRun& played = run.lanes()[lane];
        LaneMarks& marks = lanes_[lane];
        while (const FrameRecord* record = played.frame(marks.frames_seen + 1)) {
            Column& column = marks.columns[column_of(++marks.frames_seen)];
            column.played = true;
            column.blocked = column.blocked || record->blocked.x || record->blocked.y;
            column.note = column.note || record->notes.any();
            column.fault = column.fault || record->faults.any();
        }
        if (played.stop) {
            marks.columns[column_of(played.stop->frame)].stopped = true;
        }
    }
}

} // namespace tileprobe

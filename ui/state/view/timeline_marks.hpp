#pragma once

#include "ui/state/view/simulation.hpp"

namespace tileprobe {

/// The run boiled down to a few hundred columns. It follows the run as that grows, and reads each frame once.
class TimelineMarks {
public:
    struct Column {
        bool played = false;
        bool blocked = false;
        bool note = false;
        bool fault = false;
        bool stopped = false;
    };

    /// Each column is one frame if there are no more frames than `most_columns`.
    void update(const Simulation& simulation, int most_columns);

    int columns() const { return columns_; }
    const Column& at(std::size_t lane, int column) const { return lanes_[lane].columns[column]; }
    int column_of(int frame) const { return static_cast<int>(std::int64_t{frame - 1} * columns_ / frames_); }
    int first_frame_of(int column) const {
        return static_cast<int>((std::int64_t{column} * frames_ + columns_ - 1) / columns_) + 1;
    }

private:
    struct LaneMarks {
        std::vector<Column> columns;
        int frames_seen = 0;
    };

    std::vector<LaneMarks> lanes_;
    std::uint64_t generation_ = 0;
    int frames_ = 0;
    int columns_ = 0;
};

} // namespace tileprobe

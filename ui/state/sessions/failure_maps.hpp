#pragma once

#include "core/analysis/search/failure_map.hpp"
#include "core/model/limits.hpp"
#include "core/picture/view.hpp"
#include "ui/host.hpp"
#include "ui/state/stage.hpp"

namespace tileprobe {

/// A failure map for each lane. They start again when anything that they show changes.
class FailureMaps {
public:
    /// The picture is of the starts on the grid that are in view. The totals are of the whole grid, as the
    /// command `map` samples it, so they do not depend on the camera.
    struct LaneMap {
        std::optional<Running<FailureMap>> job; ///< Empty if there is nothing to draw.
        MapPicture picture;
        Box area;
        std::uint64_t version = 0; ///< Never the same for two pictures.
        std::optional<Running<FailureMap>> totals_job;
        MapCounts totals;
        std::string refusal; ///< Why there is no map, or only part of one.
    };

    FailureMaps(const Stage& stage, const Host& host) : stage_(stage), host_(host) {}

    /// While `withheld`, there are no maps, as they would give away the answer to a question.
    void update(bool withheld);
    /// Drops the jobs, and with them their copies of the grid.
    void pause();
    bool busy() const { return busy_; }

    /// Null while the maps are not shown.
    const LaneMap* of(std::size_t lane) const {
        return subject_ && lane < subject_->lanes ? &maps_.at(lane) : nullptr;
    }
    /// The lane that this one is compared with, if the maps show differences.
    std::optional<std::size_t> rival_of(std::size_t lane) const;
    /// The free start that a point of a lane's map stands for.
    std::optional<Vec2> start_at(std::size_t lane, Vec2 point) const;
    /// What happens from that start, in a sentence or two.
    std::string explain_start(std::size_t lane, Vec2 point) const;

    bool shown = false;
    bool compares = false;

private:
    struct Subject {
        std::uint64_t generation = 0;
        int frame = 0;
        std::size_t lanes = 0;
        bool compares = false;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    void start_totals(std::size_t lane);
    void start_picture(LaneMap& map, const View& view) const;
    int threads_each() const;

    const Stage& stage_;
    const Host& host_;
    std::optional<Subject> subject_;
    std::array<LaneMap, limits::editor_lanes> maps_;
    std::array<std::optional<View>, limits::editor_lanes> views_;
    std::uint64_t versions_ = 0;
    bool busy_ = false;
};

} // namespace tileprobe

#pragma once

#include "core/analysis/search/hunt.hpp"

namespace tileprobe {

/// What is known about one lane. Speeds are the most px a frame on each axis.
struct SpeedResult {
    Lane lane;
    std::optional<double> faulty_at;       ///< The lowest speed at which a hunt found a fault.
    std::optional<Counterexample> example; ///< That fault, not shrunk.
    double nothing_at = 0;                 ///< The highest speed below it at which a whole hunt found none.
    std::int64_t cases = 0;                ///< Over all the hunts that have ended.
    bool finished = false;
};

/// Hunts each lane at one speed after another, halving the interval until it is one `tolerance` wide.
class SafeSpeed final : public Job {
public:
    static constexpr std::int64_t usual_cases = 20'000;

    /// `rules.speed` is the highest speed to try, by default four tiles. Each hunt has `cases` cases.
    /// A recording is left out. Throws InputError as Hunt does.
    SafeSpeed(const std::vector<Lane>& lanes, CaseRules rules, std::int64_t cases = usual_cases);

    bool step() override;
    bool finished() const override;
    double progress() const override;

    /// One for each lane, as far as it has got.
    std::vector<SpeedResult> results() const;

private:
    void start_hunt(double speed);
    void take_result();

    CaseRules rules_;
    std::int64_t cases_;

    mutable std::mutex mutex_;
    std::vector<SpeedResult> results_;
    std::size_t lane_ = 0;
    int hunts_of_lane_ = 0;
    std::shared_ptr<Hunt> hunt_; // null once every lane is done
};

} // namespace tileprobe

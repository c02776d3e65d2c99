#pragma once

#include "core/analysis/search/counterexample.hpp"
#include "core/analysis/search/job.hpp"
#include "core/analysis/search/simplify.hpp"

namespace tileprobe {

/// Reduces a faulty scene to the fewest frames, fewest solid cells, smallest grid and roundest numbers that
/// it can find with the same symptom. If the fault is a recording's, it only cuts frames and crops the grid:
/// nobody knows what the game would have done with other cells or numbers. One thread does all the work.
class Shrink final : public Job {
public:
    explicit Shrink(Counterexample example, const ShrinkRules& rules = {});
    ~Shrink() override;

    bool step() override;
    bool finished() const override { return finished_; }
    /// A guess, as nobody knows how many proposals will succeed.
    double progress() const override { return progress_; }

    /// The simplest so far; until something simpler has been found, the example as it was given.
    /// It has the example's lanes, less a recording that no longer fits its moves.
    Counterexample best() const;

private:
    class Search;

    std::atomic<bool> working_{false}; // Whoever sets it may use `search_`. It stays set at the end.
    std::unique_ptr<Search> search_;
    std::atomic<bool> finished_{false};
    std::atomic<double> progress_{0};

    mutable std::mutex publishing_;
    std::shared_ptr<const Counterexample> best_;
};

} // namespace tileprobe

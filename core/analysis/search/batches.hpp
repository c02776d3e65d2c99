#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>

namespace tileprobe {

/// Numbered pieces of work, from `first` up to but not including `end`.
struct Batch {
    std::int64_t first = 0;
    std::int64_t end = 0;
};

/// Deals out numbered work, lowest first. A worker that runs out of time hands the rest of its batch back.
/// The job that owns it does the locking.
class Batches {
public:
    explicit Batches(std::int64_t count) : end_(count), waiting_{{0, count}} {}

    std::optional<Batch> claim(std::int64_t most) {
        if (!any_waiting()) {
            return std::nullopt;
        }
        const auto [first, end] = *waiting_.begin();
        const Batch batch{first, std::min({first + most, end, end_})};
        waiting_.erase(first);
        put_back({batch.end, end});
        ++claimed_;
        return batch;
    }

    /// Everything in `batch` below `reached` is done.
    void settle(Batch batch, std::int64_t reached) {
        put_back({reached, batch.end});
        done_ += reached - batch.first;
        --claimed_;
    }

    /// Work from `end` on is no longer wanted.
    void stop_at(std::int64_t end) { end_ = std::min(end_, end); }

    bool finished() const { return claimed_ == 0 && !any_waiting(); }
    std::int64_t done() const { return done_; }

private:
    bool any_waiting() const { return !waiting_.empty() && waiting_.begin()->first < end_; }

    void put_back(Batch batch) {
        if (batch.first < batch.end) {
            waiting_.emplace(batch.first, batch.end);
        }
    }

    std::int64_t end_;
    std::map<std::int64_t, std::int64_t> waiting_; // first → end
    std::int64_t done_ = 0;
    int claimed_ = 0;
};

} // namespace tileprobe

#pragma once

#include "core/algorithms/resolver.hpp"

namespace tileprobe {

/// Answers with where the user's game ended the frame. Every request must have `recorded`.
class Replay final : public Resolver {
public:
    LaneTraits traits() const override { return {.steerable = false, .slow = false}; }
    Outcome resolve(const Grid& grid, const Request& request) const override;
    Outcome resolve(const Grid& grid, const Request& request, Trace& trace) const override;
};

} // namespace tileprobe

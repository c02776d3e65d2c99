#pragma once

#include "core/algorithms/lane.hpp"

#include <functional>

namespace tileprobe::test {

using EndOfMove = std::function<Vec2(const Grid&, const Request&)>;

/// A lane that ends wherever `answer` says, or throws what it throws, as a script might.
inline Lane lane_answering(EndOfMove answer) {
    class Answering final : public Resolver {
    public:
        explicit Answering(EndOfMove code) : answer_(std::move(code)) {}
        Outcome resolve(const Grid& grid, const Request& request) const override {
            return {.to = answer_(grid, request)};
        }
        Outcome resolve(const Grid& grid, const Request& request, Trace& /*trace*/) const override {
            return resolve(grid, request);
        }

    private:
        EndOfMove answer_;
    };
    return {"made-up", "Made up", std::make_shared<Answering>(std::move(answer))};
}

} // namespace tileprobe::test

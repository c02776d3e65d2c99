// What it costs to run a function in another process.

#include "core/analysis/search/hunt.hpp"
#include "core/lanes/lanes.hpp"
#include "tests/support/scenes.hpp"

#include <benchmark/benchmark.h>

namespace tileprobe::bench {
namespace {

/// An item is one case of a hunt on one thread. The function is short, so that the way to it counts for much.
void hunt_through(benchmark::State& state, const std::string& ending) {
    static std::map<std::string, Lane> lanes; // So that each process is started once.
    const Lane& lane = lanes
                           .emplace(ending, open_lane("axis-sweep." + ending,
                                                      test::source_path("examples/scripts"), Trust::given))
                           .first->second;
    const HuntSpec spec{.lanes = {lane}, .cases = 10'000};
    Running<Hunt>(0, spec).finish();
    while (state.KeepRunning()) {
        if (Running<Hunt>(0, spec).finish().found()) {
            state.SkipWithError("the hunt ended early");
        }
    }
    state.SetItemsProcessed(state.iterations() * spec.cases);
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): the macros declare one each.
BENCHMARK_CAPTURE(hunt_through, lua, "lua")->UseRealTime();
BENCHMARK_CAPTURE(hunt_through, js, "js")->UseRealTime();
BENCHMARK_CAPTURE(hunt_through, py, "py")->UseRealTime();
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

} // namespace
} // namespace tileprobe::bench

#include "core/trace/tracer.hpp"

#include "core/io/trace_text.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

TEST(Tracer, KeepsTenThousandStepsAndOnlyCountsTheRest) {
    Trace trace{.listing = {{{"x", "test"}, "if dx != 0:"}, {{"x", "move"}, "x = x + dx"}}};
    RecordingTracer tracer(trace);
    int described = 0;
    for (int step = 0; step < 10'003; ++step) {
        tracer([&] { return Step{.at = {"x", "move"}, .text = std::to_string(++described)}; });
    }
    ASSERT_EQ(trace.steps.size(), 10'000U);
    EXPECT_EQ(trace.steps.back().text, "10000");
    EXPECT_EQ(trace.steps.back().line, 2);
    EXPECT_EQ(trace.steps_left_out, 3U);
    EXPECT_EQ(described, 10'000);
}

TEST(Tracer, TheSilentOneDescribesNothing) {
    int described = 0;
    SilentTracer{}([&] { return Step{.line = ++described}; });
    EXPECT_EQ(described, 0);
}

TEST(Tracer, ACutTraceSaysSoAndStillHasTheWholeOutcome) {
    Scene scene = scene_of({"."}, {{0, 0}, {8, 8}}, {{.delta = {12'000, 0}}}, 128);
    scene.lanes = {"pixel-step"};
    const auto run = played(scene);
    const FrameReport report = report_frame(run, 0, 1).value();
    EXPECT_EQ(report.trace.steps.size(), 10'000U);
    EXPECT_EQ(report.outcome.to, (Vec2{12'000, 0}));
    EXPECT_THAT(frame_text(run, 1), testing::HasSubstr("more steps were left out"));
}

} // namespace
} // namespace tileprobe::test

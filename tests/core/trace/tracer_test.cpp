#include "core/trace/tracer.hpp"

#include "core/io/report/trace_text.hpp"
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

TEST(Tracer, BruteForceOnTheLargestGridStillShowsTheCollision) {
    Grid grid({16'000, 2'000}, {.tile = {16, 16}});
    grid.set({1'002, 1'999}, true);
    Trace trace;
    const Outcome outcome = Lane("rect-intersection:obstacles=all,substeps=64")
                                .resolve(grid, {{{16'000, 31'984}, {16, 16}}, {64, 0}}, trace);
    EXPECT_EQ(outcome.to, (Vec2{16'016, 31'984}));
    EXPECT_EQ(outcome.reads, 17U * 32'000'000U) << "the 17th part is the last that moves";
    EXPECT_THAT(trace.steps,
                testing::Contains(testing::Field(&Step::text, "The box and the tile share 1 × 16 px.")));
    EXPECT_THAT(left_out_text(trace), testing::HasSubstr("could not move the box"));
}

TEST(Tracer, TheLongestWalkCountsEveryReadAndSaysThatItsCountOfStepsIsALowerBound) {
    const Grid grid({1, 1}, {.tile = {4'096, 4'096}});
    const Request request{{{0, 0}, box_limit(grid.tile())}, {move_limit(grid.tile()).x, 0}};
    Trace trace;
    const Outcome outcome = Lane("pixel-step").resolve(grid, request, trace);
    EXPECT_EQ(outcome.to, request.move);
    EXPECT_EQ(outcome.reads, 33U * 32 + (524'288 - 1) * 32) << "the whole box, and then its leading edge";
    EXPECT_THAT(left_out_text(trace), testing::StartsWith("At least "));
}

} // namespace
} // namespace tileprobe::test

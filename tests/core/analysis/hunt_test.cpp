#include "core/analysis/search/safe_speed.hpp"
#include "core/analysis/search/shrink.hpp"
#include "core/io/report/hunt_output.hpp"
#include "core/io/scene/scene_file.hpp"
#include "tests/support/lanes.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Whether the example still shows its symptom after being written to a file and read again.
bool reproduces(const Counterexample& example) {
    const Scene scene = parse_scene(scene_text(example.scene)).scene;
    return shows(played(scene), example.lane, example.frame, example.symptom);
}

Counterexample shrunk(const Counterexample& example, const ShrinkRules& rules = {}) {
    return Running<Shrink>(0, example, rules).finish().best();
}

Counterexample hunted(const HuntSpec& spec) {
    Running<Hunt> hunt(0, spec);
    return shrunk(hunt.finish().found().value(), hunt->shrink_rules());
}

Counterexample hunted(std::string_view lane, Kind kind, const CaseRules& rules) {
    Counterexample example = hunted({.lanes = {Lane(lane)}, .kind = kind, .rules = rules, .cases = 5'000});
    EXPECT_EQ(example.symptom.kind, kind);
    EXPECT_TRUE(reproduces(example));
    EXPECT_EQ(example.scene.frame_count(), 1);
    EXPECT_FALSE(example.scene.grid.overlaps(example.scene.box));
    return example;
}

Counterexample first_fault(const Scene& scene, std::size_t lane) {
    const auto run = played(scene);
    return counterexample_at(run, lane, run.lanes()[lane].faulty_frames.at(0)).value();
}

TEST(Hunt, FindsTunnellingInGridProbe) {
    const Scene scene = hunted("grid-probe", Kind::tunnelled, {.tile = {{32, 32}}, .box = {{32, 32}}}).scene;
    EXPECT_EQ(scene.grid.solid_count(), 1U);
    EXPECT_EQ(max_norm(scene.moves[0].delta), 64);
}

TEST(Hunt, FindsTheSmallBoxGapInGridProbe) {
    const Counterexample example =
        hunted("grid-probe", Kind::stopped_short, {.tile = {{32, 32}}, .box = {{24, 24}}, .speed = 8});
    EXPECT_EQ(example.scene.grid.solid_count(), 1U);
    EXPECT_EQ(example.scene.box.size, (Vec2{24, 24}));
    EXPECT_LE(max_norm(example.scene.moves[0].delta), 8);
}

TEST(Hunt, FindsTheTallBoxMissInRectIntersection) {
    const Counterexample example =
        hunted("rect-intersection", Kind::embedded, {.tile = {{16, 16}}, .box = {{16, 40}}, .speed = 8});
    EXPECT_EQ(example.scene.grid.solid_count(), 1U);
    EXPECT_THAT(symptom_text(example), HasSubstr("taller than a tile"));
}

TEST(Hunt, FindsTheSeamSnagInPushOut) {
    const Counterexample example =
        hunted("push-out", Kind::stopped_short, {.tile = {{16, 16}}, .box = {{16, 16}}, .speed = 4});
    EXPECT_EQ(example.scene.grid.solid_count(), 2U);
    EXPECT_THAT(symptom_text(example), HasSubstr("seam"));
}

TEST(Hunt, LeavesOutOfBoundsOutUnlessAsked) {
    const CaseRules slow{.tile = {{32, 32}}, .box = {{32, 32}}, .speed = 12};
    Running<Hunt> hunt(2, HuntSpec{.lanes = {Lane("grid-probe")}, .rules = slow, .cases = 2'000});
    EXPECT_FALSE(hunt.finish().found());
    EXPECT_EQ(hunt->cases_judged(), 2'000);

    const Scene scene = hunted("grid-probe", Kind::out_of_bounds, slow).scene;
    EXPECT_TRUE(scene.grid.bounds().contains(scene.box.centre()));
}

TEST(Hunt, FindsNothingAgainstSwept) {
    Running<Hunt> hunt(2, HuntSpec{.lanes = {Lane("swept")}, .rules = {.seed = 77}, .cases = 20'000});
    EXPECT_FALSE(hunt.finish().found());
    EXPECT_THAT(nothing_found_text(*hunt), HasSubstr("20000 cases"));
}

TEST(Hunt, GivesTheSameResultOnAnyNumberOfThreads) {
    // It goes wrong so rarely that many batches are under way before the first find.
    const Lane swept("swept");
    const Lane rare = lane_answering([&](const Grid& grid, const Request& request) {
        return 20 < request.move.x && request.move.x < 20.02 ? Vec2{5'000, 0}
                                                             : swept.resolve(grid, request).to;
    });
    const HuntSpec spec{.lanes = {swept, rare}};
    Running<Hunt> alone(0, spec);
    const Counterexample expected = alone.finish().found().value();
    EXPECT_EQ(expected.lane, 1U);
    EXPECT_GT(alone->cases_judged(), 512);
    for (const int threads : {1, 5}) {
        Running<Hunt> hunt(threads, spec);
        EXPECT_EQ(hunt.finish().found().value().scene, expected.scene);
        EXPECT_EQ(hunt->cases_judged(), alone->cases_judged());
    }
}

TEST(Hunt, ShrinksWhatItFindsInEveryLaneToSomethingSmallThatReproduces) {
    for (const char* lane :
         {"grid-probe", "rect-intersection", "edge-scan", "push-out", "swept:numbers=int"}) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Counterexample example = hunted({.lanes = {Lane(lane)}, .rules = {.seed = seed}});
            EXPECT_TRUE(reproduces(example)) << scene_text(example.scene);
            EXPECT_LE(example.scene.grid.solid_count(), 4U) << scene_text(example.scene);
        }
    }
}

TEST(Hunt, FindsADifferenceFromAnotherLane) {
    const Counterexample example =
        hunted({.lanes = {Lane("swept"), Lane("edge-scan")}, .against = Lane("swept")});
    EXPECT_THAT(example.scene.lanes, ElementsAre("edge-scan", "swept"));
    EXPECT_EQ(played(example.scene).first_difference(), example.frame);
}

TEST(Hunt, FindsTheOneWallOfALargeMap) {
    Grid map({1'000, 1'000}, {});
    map.set({700, 300}, true);
    Running<Hunt> hunt(0, HuntSpec{.lanes = {Lane("grid-probe")}, .rules = {.map = map}, .cases = 5'000});
    EXPECT_EQ(hunt.finish().found().value().scene.grid, map);
}

TEST(Hunt, ReportsALaneThatFails) {
    const Lane fussy = lane_answering([](const Grid& grid, const Request& request) {
        return request.move.y < -2 ? throw LaneFailure("no jumping")
                                   : resolve("swept", grid, request.box, request.move).to;
    });
    const Counterexample example = hunted({.lanes = {fussy}, .kind = Kind::tunnelled});
    EXPECT_EQ(example.symptom.name(), "lane-failed");
    EXPECT_EQ(symptom_text(example), "no jumping");
    EXPECT_EQ(example.scene.grid.solid_count(), 0U);
}

TEST(Hunt, RefusesWhatItCannotSearch) {
    const std::vector<Lane> swept{Lane("swept")};
    EXPECT_THAT([] { Hunt({.lanes = {Lane("recorded")}}); }, refuses("recorded"));
    EXPECT_THAT([&] { Hunt({.lanes = swept, .cases = -5}); }, refuses("cases is -5"));
    EXPECT_THAT([&] { Hunt({.lanes = swept, .kind = Kind::started_inside}); }, refuses("never a fault"));
    EXPECT_THAT([&] { Hunt({.lanes = swept, .rules = {.map = grid_of({"##"})}}); }, refuses("fits nowhere"));
    EXPECT_THAT(
        [&] {
            Hunt({.lanes = swept, .rules = {.tile = {{2, 2}}, .box = {{65, 1}}}});
        },
        refuses("65", "64"));
}

TEST(HuntCases, StartFreeAndKeepToTheRules) {
    const Grid map = grid_of({"#####", //
                              "#.#.#", //
                              "#...#", //
                              "#####"});
    for (const CaseRules& rules :
         {CaseRules{.tile = {{10, 14}}, .box = {{9.5, 14}}, .speed = 2.5},
          CaseRules{.map = map, .tile = {{10, 14}}, .box = {{9.5, 14}}, .speed = 2.5}}) {
        const CaseMaker maker(rules);
        Scene scene;
        int flush = 0;
        for (int number = 0; number < 500; ++number) {
            maker.make(number, scene);
            ASSERT_FALSE(scene.grid.overlaps(scene.box));
            ASSERT_EQ(scene.grid.tile(), rules.tile);
            ASSERT_EQ(scene.box.size, rules.box);
            for (const Move& move : scene.moves) {
                ASSERT_LE(max_norm(move.delta), 2.5);
            }
            flush += scene.grid.overlaps(scene.box.grown(1e-6)) ? 1 : 0;
        }
        EXPECT_GT(flush, 100);
    }
}

TEST(Shrink, CutsALongFallThroughABigGridToOneFrame) {
    Scene scene;
    scene.grid = Grid({600, 600}, {{16, 16}});
    for (int col = 0; col < 600; ++col) {
        scene.grid.set({col, 590}, true);
    }
    scene.box = {{1'003.7, 5.2}, {16, 16}};
    scene.gravity = 0.37;
    scene.lanes = {"swept", "grid-probe"};
    scene.moves = {{.delta = {0.3, -0.37}, .frames = 10}, {.delta = {1.1, 0}, .frames = 5'000}};

    const Counterexample given = first_fault(scene, 1);
    ASSERT_GT(given.frame, 200);
    const Counterexample example = shrunk(given);
    EXPECT_TRUE(reproduces(example));
    EXPECT_EQ(example.symptom, given.symptom);
    EXPECT_EQ(example.scene.lanes, scene.lanes);
    EXPECT_THAT(rows_of(example.scene.grid), ElementsAre(".", "#", "."));
    EXPECT_EQ(example.scene.box, (Box{{0, 0}, {16, 16}}));
    EXPECT_THAT(example.scene.moves, ElementsAre(Move{.delta = {0, 32}}));
}

TEST(Shrink, KeepsTheFramesThatASlowSnagNeeds) {
    Scene scene = scene_of({"...."}, {{3, 0}, {16, 16}}, {{.delta = {0.01, 0}, .frames = 300}});
    scene.lanes = {"edge-scan:numbers=int"};
    const Counterexample example = shrunk(first_fault(scene, 0));
    EXPECT_TRUE(reproduces(example));
    EXPECT_EQ(example.scene.frame_count(), 2);
}

TEST(Shrink, KeepsAChangeOfSizeThatCausesTheFault) {
    Scene scene =
        scene_of({"....", //
                  "####"},
                 {{0, 8}, {8, 8}}, {{.delta = {1, 0}, .frames = 3}, {.delta = {1, 0}, .size = {{}, 14}}});
    scene.lanes = {"pixel-step"};
    const Counterexample example = shrunk(first_fault(scene, 0));
    EXPECT_TRUE(reproduces(example));
    EXPECT_FALSE(example.scene.grid.overlaps(example.scene.box));
    EXPECT_EQ(example.scene.moves.at(0).size.y, 14);
}

Scene recorded_snag() {
    Scene scene = scene_of({"............", //
                            "############"},
                           {{10.5, 0}, {12, 16}},
                           {{.delta = {5.5, 2}, .recorded = {{16, 0}}},
                            {.delta = {-1.5, 2}, .recorded = {{16, 0}}},
                            {.delta = {3, 2}, .recorded = {{19, 0}}}});
    scene.lanes = {"recorded", "push-out"};
    return scene;
}

TEST(Shrink, OnlyCutsAndCropsARecording) {
    const Scene scene = recorded_snag();
    const Counterexample example = shrunk(first_fault(scene, 0));
    EXPECT_TRUE(reproduces(example));
    EXPECT_THAT(example.scene.moves, ElementsAre(scene.moves[1]));
    EXPECT_EQ(example.scene.box, scene.box.at({16, 0}));
    EXPECT_THAT(rows_of(example.scene.grid), ElementsAre(".....", "#####"));
}

TEST(Shrink, FreesALaneFromTheRecordingThatItFollows) {
    Scene scene = recorded_snag();
    scene.lockstep = true;
    const Counterexample example = shrunk(first_fault(scene, 1));
    EXPECT_TRUE(reproduces(example));
    EXPECT_THAT(example.scene.lanes, ElementsAre("push-out"));
    EXPECT_FALSE(example.scene.lockstep);
    EXPECT_LE(example.scene.grid.solid_count(), 2U);
}

TEST(SafeSpeed, FindsTheLowestFaultySpeedOfEachLane) {
    const std::vector<Lane> lanes{Lane("recorded"), Lane("grid-probe"), Lane("swept")};
    Running<SafeSpeed> job(2, lanes, CaseRules{.tile = {{16, 16}}, .box = {{16, 16}}}, 1'500);
    const std::vector<SpeedResult> results = job.finish().results();
    ASSERT_EQ(results.size(), 2U);

    // A move of more than a tile reaches the second tile of a wall.
    EXPECT_EQ(results[0].faulty_at, 17);
    EXPECT_EQ(results[0].nothing_at, 16);
    EXPECT_TRUE(reproduces(results[0].example.value()));
    EXPECT_FALSE(results[1].faulty_at);
    EXPECT_EQ(results[1].nothing_at, 64);
    EXPECT_EQ(results[1].cases, 1'500);
}

} // namespace
} // namespace tileprobe::test

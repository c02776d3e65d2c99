#include "core/analysis/search/failure_map.hpp"
#include "core/analysis/search/map_samples.hpp"
#include "tests/support/lanes.hpp"
#include "tests/support/scenes.hpp"

#include <set>

namespace tileprobe::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

MapSpec room_map(const Lane& lane, Pair<int> samples = {101, 67}) {
    const Grid grid = grid_of({"#######", //
                               "#.....#", //
                               "#..#..#", //
                               "#.....#", //
                               "#######"});
    return {.grid = grid,
            .lane = lane,
            .box_size = {12, 12},
            .move = {9, 3},
            .area = grid.bounds(),
            .samples = samples};
}

MapPicture finished_picture(const MapSpec& spec, int threads = 0) {
    MapPicture picture;
    Running<FailureMap>(threads, spec).finish().refresh(picture);
    return picture;
}

TEST(FailureMap, ShowsAtEachSampleWhatARunFromItsStartFinds) {
    Running<FailureMap> map(2, room_map(Lane("grid-probe")));
    MapPicture picture;
    map.finish().refresh(picture);

    MapCounts expected;
    Scene scene;
    scene.grid = map->spec().grid;
    scene.moves = {{.delta = map->spec().move}};
    for (const Cell sample : CellRange{{0, 100}, {0, 66}}) {
        scene.box = {map->start_of({sample.col, sample.row}), map->spec().box_size};
        Category category = Category::not_free;
        if (!scene.grid.overlaps(scene.box)) {
            const FrameRecord frame = tileprobe::Run(scene, {map->spec().lane}).finish().lanes()[0].frames[0];
            const Category faultless = frame.notes.any() ? Category::note : Category::clean;
            category = frame.faults.any() ? category_of(*frame.faults.worst()) : faultless;
            for (const Kind kind : fault_kinds) {
                expected.faults[kind] += frame.faults.has(kind) ? 1 : 0;
            }
        }
        ++expected[category];
        ASSERT_EQ(picture.categories[sample.row * 101 + sample.col], category)
            << sample.col << "," << sample.row;
    }
    EXPECT_TRUE(picture.counts == expected);
    EXPECT_GT(expected[Category::stopped_short], 0);
    EXPECT_GT(expected[Category::clean], 0);
    EXPECT_EQ(map->progress(), 1);
}

TEST(FailureMap, CoversThePictureCoarselyInItsFirstStep) {
    FailureMap map(room_map(Lane("swept"), {300, 200}));
    MapPicture picture;
    EXPECT_TRUE(map.refresh(picture));
    EXPECT_THAT(picture.categories, testing::Each(Category::pending));
    EXPECT_FALSE(map.refresh(picture));

    map.step();
    EXPECT_TRUE(map.refresh(picture));
    EXPECT_THAT(picture.categories, testing::Not(Contains(Category::pending)));
    EXPECT_LT(map.progress(), 0.01);
}

TEST(FailureMap, CanBeReadWhileThreadsFillIt) {
    const MapSpec spec = room_map(Lane("push-out"), {200, 150});
    Running<FailureMap> map(3, spec);
    MapPicture picture;
    while (!map.wait(std::chrono::milliseconds(1))) {
        map->refresh(picture);
    }
    map->refresh(picture);
    EXPECT_TRUE(picture.categories == finished_picture(spec).categories);
}

TEST(FailureMap, ShowsACorridorThatFitsExactly) {
    MapSpec spec = room_map(Lane("swept"), {23, 17});
    spec.grid = grid_of({"#.#", //
                         "#.#", //
                         "#.#"});
    spec.box_size = {16, 16};
    spec.area = {{0.3, 0.3}, {41.7, 30}};
    EXPECT_EQ(finished_picture(spec).counts[Category::clean], 17);
}

TEST(FailureMap, MarksWhereTwoLanesEndApart) {
    MapSpec spec = room_map(Lane("grid-probe"));
    spec.against = spec.lane;
    const MapCounts alike = finished_picture(spec).counts;
    EXPECT_EQ(alike.share(Category::same), 1);

    spec.against = Lane("swept");
    const MapCounts unlike = finished_picture(spec).counts;
    EXPECT_GT(unlike[Category::differs], 0);
    EXPECT_EQ(unlike[Category::differs] + unlike[Category::same], alike.judged());
}

TEST(FailureMap, GoesOnPastALaneThatFails) {
    const Lane flaky = lane_answering([](const Grid&, const Request& request) {
        if (request.box.pos.x < 50) {
            throw LaneFailure("too far left");
        }
        return Vec2{std::nan(""), 0};
    });
    EXPECT_EQ(finished_picture(room_map(flaky, {30, 20})).counts.share(Category::lane_failed), 1);
}

TEST(FailureMap, FindsTheSampleUnderAPoint) {
    const FailureMap map(room_map(Lane("swept"), {56, 40}));
    EXPECT_EQ(map.sample_at({33.9, 4}), (Pair<int>{16, 2}));
    EXPECT_EQ(map.sample_at({112, 80}), (Pair<int>{55, 39}));
    EXPECT_FALSE(map.sample_at({-0.1, 4}));
    EXPECT_EQ(map.start_of({16, 2}), (Vec2{32, 4}));
}

TEST(FailureMap, RefusesWhatItCannotMap) {
    EXPECT_THAT([] { FailureMap(room_map(Lane("recorded"))); }, refuses("recorded"));
    MapSpec spec = room_map(Lane("swept"));
    spec.move.y = 3'000;
    EXPECT_THAT([&] { FailureMap{spec}; }, refuses("dy", "3000", "2048"));
}

TEST(MapSamples, HoldEveryFlushPositionAndWholeAndFractionalOnes) {
    for (const int count : {12, 50, 64, 500}) {
        const std::vector<double> starts = sample_positions({-20.3, 64, count, 16, 15.75});
        EXPECT_THAT(starts, IsSupersetOf({-16.0, -15.75, 0.0, 0.25, 16.0, 16.25, 32.0, 32.25})) << count;
        EXPECT_TRUE(std::is_sorted(starts.begin(), starts.end())) << count;
    }
    for (const int count : {32, 64, 500}) {
        const std::vector<double> starts = sample_positions({0, 64, count, 16, 16});
        const auto whole =
            std::count_if(starts.begin(), starts.end(), [](double x) { return x == std::floor(x); });
        EXPECT_EQ(whole, count == 500 ? 64 : count / 2);
    }
}

TEST(MapLegend, GivesEachCategoryOfALegendItsOwnColour) {
    for (const bool comparison : {false, true}) {
        std::set<std::array<std::uint8_t, 4>> colours;
        for (const Category category : legend_categories(comparison)) {
            EXPECT_TRUE(colours.insert(style_of(category).rgba).second);
        }
    }
    for (const Kind kind : fault_kinds) {
        EXPECT_EQ(style_of(category_of(kind)).name, kind_name(kind));
    }
}

TEST(MapLegend, NeverRoundsARareFaultAway) {
    EXPECT_EQ(share_text(0), "0.0%");
    EXPECT_EQ(share_text(1e-6), "<0.1%");
    EXPECT_EQ(share_text(1 - 1e-6), ">99.9%");
}

} // namespace
} // namespace tileprobe::test

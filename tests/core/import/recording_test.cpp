#include "core/import/logs/recording.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Imported from_log(std::string_view log, const RecordingOptions& options = {}) {
    Scene room = scene_of({"....", //
                           "....", //
                           "####"},
                          {{0, 0}, {8, 12}}, {});
    room.gravity = 1;
    return apply_recording(room, std::string(log), options);
}

TEST(RecordingImport, AFrameEndsWhereTheNextRowStartsAndIsJudged) {
    const Scene scene = from_log("x,y,dx,dy\n4,20,2,0\n6,20,2,0\n6,20,2,0\n").scene;
    EXPECT_EQ(scene.box, (Box{{4, 20}, {8, 12}}));
    EXPECT_THAT(scene.moves, ElementsAre(Move{.delta = {2, 0}, .recorded = Vec2{6, 20}},
                                         Move{.delta = {2, 0}, .recorded = Vec2{6, 20}}));
    EXPECT_THAT(scene.lanes, ElementsAre("recorded", "swept"));
    EXPECT_TRUE(scene.lockstep);
    EXPECT_EQ(scene.gravity, 0);
    const auto run = played(scene);
    EXPECT_THAT(run.lanes()[0].faulty_frames, ElementsAre(2));
    EXPECT_THAT(run.lanes()[1].faulty_frames, testing::IsEmpty());
}

TEST(RecordingImport, KeepsSizeChangesAndJumps) {
    const Scene scene = from_log("x,y,dx,dy,w,h,to_x,to_y\n0,0,1,0,4,6,1,0\n9,9,0,1,4,3,9,10\n").scene;
    EXPECT_EQ(scene.box.size, (Vec2{4, 6}));
    EXPECT_THAT(
        scene.moves,
        ElementsAre(
            Move{.delta = {1, 0}, .recorded = Vec2{1, 0}},
            Move{.delta = {0, 1}, .size = {std::nullopt, 3}, .from = Vec2{9, 9}, .recorded = Vec2{9, 10}}));
}

TEST(RecordingImport, ARepeatedHeaderStartsANewRun) {
    const Scene scene = from_log("x,y,dx,dy\n0,0,1,0\n1,0,1,0\nx,y,dx,dy\n30,0,1,0\n31,0,1,0").scene;
    ASSERT_EQ(scene.moves.size(), 2U);
    EXPECT_EQ(scene.moves[1].from, (Vec2{30, 0}));
}

TEST(RecordingImport, ConvertsCentresAndUpwardY) {
    const Scene usual = from_log("x,y,dx,dy\n4,18,1,2\n5,20,0,0").scene;
    EXPECT_EQ(from_log("x,y,dx,dy\n8,24,1,2\n9,26,0,0", {.anchor = Anchor::centre}).scene, usual);
    EXPECT_EQ(from_log("x,y,dx,dy\n4,18,1,-2\n5,16,0,0", {.y_up = true}).scene, usual);
    EXPECT_EQ(
        from_log("x,y,dx,dy\n8,-24,1,-2\n9,-26,0,0", {.anchor = Anchor::centre, .y_up = true, .y_zero = 0})
            .scene,
        usual);
    EXPECT_THAT(from_log("x,y,dx,dy\n8,-24,1,-2\n9,-26,0,0").warnings, ElementsAre(note_says("--y-up")));
}

TEST(RecordingImport, ReadsLogsAsPeopleSaveThem) {
    const std::string_view plain = "x,y,dx,dy\n1.5,2,-0.25,0\n1.25,2,0,0\n";
    std::string wide = "\xFF\xFE";
    for (const char letter : plain) {
        wide += {letter, '\0'};
    }
    for (const std::string_view log : std::vector<std::string_view>{
             wide, "\xEF\xBB\xBFx,y,dx,dy\r\n1.5,2,-0.25,0\r\n1.25,2,0,0", "1.5,2,-0.25,0\n1.25,2,0,0\n",
             "x\ty\tdx\tdy\n1,5\t2\t-0,25\t0\n1,25\t2\t0\t0\n",
             "x;y;dx;dy;\n1,5;2;−0,25;0;\n;;;;\n\n1,25;2;0;0;\n",
             "Run 3, level 2\n\nFrame, DY, Dx, \"Y\", X (px)\n1, 0, -2.5e-1, 2, \"1.5\"\n2, 0, 0, 2, 1.25\n",
             "x y dx dy\n1.5  2 -0.25 0\nPlayer jumped\n1.25 2 0 0\n"}) {
        SCOPED_TRACE(log);
        EXPECT_EQ(from_log(log).scene, from_log(plain).scene);
    }
}

TEST(RecordingImport, NamesTheCauseAndTheLine) {
    const auto reading = [](std::string_view log) { return [=] { from_log(log); }; };
    EXPECT_THAT(reading("x,y,dx,dy\n1,5,2,0,0\n"), refuses("line 2", "decimal commas"));
    EXPECT_THAT(reading("x;y;dx;dy\n1,5;2;0;0\n1.234;2;0;0"),
                refuses("line 2", "line 3", "one decimal mark"));
    EXPECT_THAT(reading("x,y,dx,dy\n\"1,234\",2,0,0\n1,2,0,0"), refuses("line 2", "thousands"));
    EXPECT_THAT(reading("x,y,dx,dy\n1,2,0,0\n1,NaN,0,0"), refuses("line 3", "y is \"NaN\""));
    EXPECT_THAT(reading("x,y,dx,dy\n1,2,0,0\nNaN,NaN,NaN,NaN\n1,2,0,0"), refuses("line 3", "x is \"NaN\""));
    EXPECT_THAT(reading("x,y,dx,dy\n1,2,0,0\n1,2,0"), refuses("line 3", "dy is missing"));
    EXPECT_THAT(reading("x,y,dx,dy\n1,2,9999,0\n1,2,0,0"), refuses("line 2", "dx is 9999"));
    EXPECT_THAT(reading("x,y,dx,dy,w,h\n1,2,0,0,0,1\n1,2,0,0,1,1"), refuses("line 2", "w is 0"));
    EXPECT_THAT(reading("x,y,vx,vy\n1,2,0,0"), refuses("line 1", "no column dx"));
    EXPECT_THAT(reading("x,y,dx,dy,to_x\n1,2,0,0,1"), refuses("no column to_y"));
    EXPECT_THAT(reading("x,y,dx,dy,X\n1,2,0,0,1"), refuses("two columns are called x"));
    EXPECT_THAT(reading("1,2,0,0,8,8\n"), refuses("line 1", "no header"));
    EXPECT_THAT(reading("x,y,dx,dy\n1,2,0,0\n"), refuses("1 row", "to_x"));
    EXPECT_THAT(reading(""), refuses("no recording"));
}

} // namespace
} // namespace tileprobe::test

#include "tests/support/ui/rig.hpp"
#include "ui/state/commands/lane_edits.hpp"
#include "ui/state/commands/script_edits.hpp"

namespace tileprobe::test {
namespace {

TEST(Welcome, TheLanesAgreeAtFirstAndOpenWhereTheyPart) {
    const EditorRig rig;
    EXPECT_EQ(rig.editor.run().first_difference(), 3);
    EXPECT_EQ(rig.editor.view().frame(), 3);
}

TEST(Stepping, GoesOnAcrossFramesAndBackTheSameWay) {
    EditorRig rig;
    rig.open(room_scene());
    const int steps = rig.editor.view().step_count();
    ASSERT_GT(steps, rig.editor.view().step_count(1));
    for (int step = 0; step < steps; ++step) {
        rig.command("Next step");
    }
    EXPECT_EQ(rig.editor.playback.moment(), (Moment{1, steps}));
    EXPECT_EQ(rig.editor.view().box(1, rig.editor.step()).pos, (Vec2{70, 40}))
        << "the lane with fewer steps waits";
    rig.command("Next step");
    EXPECT_EQ(rig.editor.playback.moment(), (Moment{2, 0}));
    rig.command("Previous step");
    rig.command("Previous step");
    EXPECT_EQ(rig.editor.playback.moment(), (Moment{1, steps - 1}));
}

TEST(Playing, KeepsItsSpeedAndStopsAtTheEnd) {
    EditorRig rig;
    rig.open(room_scene());
    rig.command("Play or pause");
    rig.pass_seconds(0.55);
    EXPECT_EQ(rig.editor.view().frame(), 4) << "8 frames a second";
    rig.pass_seconds(1);
    EXPECT_EQ(rig.editor.view().frame(), 6);
    EXPECT_FALSE(rig.editor.busy());
}

TEST(Faults, TheKeysVisitThemInTurnAndACureOpensInTheNextLane) {
    EditorRig rig;
    rig.command("Go to the start");
    rig.command("Next fault");
    ASSERT_EQ(rig.editor.view().frame(), 3);
    const Lane cure = find_cures(rig.editor.run(), 0, rig.editor.view().frame()).front().lane;
    rig.act([&] { open_cure(rig.editor, 0, cure); });
    EXPECT_THAT(rig.editor.scene().lanes, testing::ElementsAre("grid-probe", "platformer"));
    rig.command("Previous fault");
    EXPECT_EQ(rig.editor.view().frame(), rig.editor.run().lanes()[0].faulty_frames.back());
}

TEST(Faults, ACureLeavesTheUsersScriptInItsLane) {
    EditorRig rig;
    rig.act([&] { write_script(rig.editor, 1); });
    for (const char* cure : {"swept", "platformer"}) {
        rig.act([&] { open_cure(rig.editor, 0, Lane(cure)); });
        EXPECT_THAT(rig.editor.scene().lanes, testing::ElementsAre("grid-probe", "script:mine", cure));
    }
    EXPECT_EQ(rig.editor.status, "Lane C now runs platformer in place of swept");
}

TEST(LongRuns, AreComputedInSlicesWhileTheEditorGoesOn) {
    EditorRig rig;
    Scene scene = room_scene();
    scene.moves = {{.delta = {0, 1}, .frames = 1'000'000}};
    rig.editor.post([&] { rig.editor.files.adopt({scene}, {}); });
    rig.tick();
    EXPECT_FALSE(rig.editor.run().finished());
    EXPECT_TRUE(rig.editor.busy());
    EXPECT_NE(rig.editor.view().report(0), nullptr);
}

TEST(TimelineMarks, AColumnOfManyFramesKeepsItsOneFault) {
    EditorRig rig;
    Scene scene = room_scene();
    scene.moves = {{.frames = 500}, {.delta = {-60, 0}}, {.frames = 499, .from = Vec2{40, 40}}};
    rig.open(scene);
    TimelineMarks marks;
    marks.update(rig.editor.simulation, {1, 1000}, 10);
    for (int column = 0; column < 10; ++column) {
        EXPECT_EQ(marks.at(0, column).fault, column == 5) << column;
    }
    EXPECT_EQ(marks.first_frame_of(5), 501);
}

class Driving : public testing::Test {
protected:
    void start(const DriveSettings& settings) {
        Scene scene = room_scene();
        scene.moves.clear();
        scene.lanes = {"swept"};
        rig.open(scene);
        rig.editor.settings.drive = settings;
        rig.command("Drive");
    }
    void hold(Key key, bool down) { rig.editor.key({{key}, key, down}); }
    const std::vector<Move>& moves() const { return rig.editor.scene().moves; }

    EditorRig rig;
};

TEST_F(Driving, FourWayTakesTheFirstHeldOfUpRightDownLeft) {
    start({.mode = DriveMode::four_way, .speed = 2});
    for (const Key key : {Key::left, Key::down, key_of('D'), key_of('W')}) {
        hold(key, true);
        rig.pass_seconds(0.1);
    }
    EXPECT_THAT(moves(), testing::ElementsAre(testing::Field(&Move::delta, Vec2{-2, 0}),
                                              testing::Field(&Move::delta, Vec2{0, 2}),
                                              testing::Field(&Move::delta, Vec2{2, 0}),
                                              testing::Field(&Move::delta, Vec2{0, -2})));
}

TEST_F(Driving, ASpeedInPixelsASecondIsSharedOutOverFramesAndOneDriveIsOneUndo) {
    start({.speed = 100, .per_second = true, .frame_rate = 40});
    hold(Key::right, true);
    hold(Key::down, true);
    rig.pass_seconds(1);
    ASSERT_THAT(moves(), testing::SizeIs(1));
    EXPECT_EQ(moves()[0].delta, (Vec2{2.5, 2.5}));
    EXPECT_NEAR(moves()[0].frames, 40, 1);
    EXPECT_EQ(rig.editor.view().frame(), moves()[0].frames);
    EXPECT_EQ(rig.editor.run().lanes()[0].position, played(rig.editor.scene()).lanes()[0].position);
    rig.command("Undo");
    EXPECT_THAT(moves(), testing::IsEmpty());
}

TEST_F(Driving, APlatformerFallsRestsAndJumps) {
    start({.mode = DriveMode::platformer, .jump = 5});
    rig.pass_seconds(1);
    EXPECT_EQ(rig.editor.run().lanes()[0].position.y, 72);
    EXPECT_FALSE(rig.editor.busy()) << "a box at rest records nothing";
    hold(Key::space, true);
    hold(Key::space, false);
    rig.tick();
    EXPECT_EQ(moves().back().jump, 5);
    EXPECT_EQ(rig.editor.run().lanes()[0].position.y, 67.5);
}

TEST(Commands, HaveTitlesAndKeysOfTheirOwn) {
    for (const EditorCommand& command : editor_commands()) {
        EXPECT_EQ(&command_named(command.title), &command) << command.title;
        for (const Chord& chord : command.chords) {
            EXPECT_EQ(command_for(chord), &command) << chord_text(chord, "Ctrl");
        }
    }
}

} // namespace
} // namespace tileprobe::test

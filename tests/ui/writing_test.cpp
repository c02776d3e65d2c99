// Writing a script in the editor, and an exercise.

#include "tests/support/ui/rig.hpp"
#include "ui/state/commands/dropping.hpp"
#include "ui/state/commands/opening.hpp"
#include "ui/state/commands/script_edits.hpp"

namespace tileprobe::test {
namespace {

using testing::HasSubstr;

class Writing : public testing::Test {
protected:
    const std::string& code() const { return rig.editor.scene().scripts.at("mine"); }
    void set_code(const std::string& source) {
        rig.act([&] { set_script(rig.editor, "script:mine", source); });
    }
    /// A click below the last line puts the cursor at the end.
    void click_code(int lane) {
        const Box pane = ScreenRig::pane_box("details " + std::to_string(lane));
        rig.click_screen(pane.end() - Vec2{40, 60});
    }
    void open_exercise() {
        rig.act([&] { rig.editor.lesson.open("write-it-yourself/3"); });
    }

    TempFolder folder;
    ScreenRig rig{{1366, 650}, [this] {
                      FakeHost host;
                      host.config = folder.path() / "config";
                      return host;
                  }()};
};

TEST_F(Writing, TheLaneRunsAsItIsTypedAndUndoTakesBackALine) {
    rig.open(room_scene());
    rig.command("Write a script");
    const std::size_t lane = rig.editor.scene().lanes.size() - 1;
    set_code("function move(box, dx)\n");
    EXPECT_THAT(rig.editor.run().lanes()[lane].stop.value().message, HasSubstr("mine:1: 'end' expected"));

    click_code(static_cast<int>(lane));
    rig.press(Key::tab);
    rig.type("local x = box.x + 1");
    rig.press(Key::enter);
    rig.type("return x, box.y end");
    EXPECT_EQ(code(), "function move(box, dx)\n    local x = box.x + 1\n    return x, box.y end");
    EXPECT_EQ(rig.editor.run().lanes()[lane].position, (Vec2{46, 40}));

    rig.press(key_of('Z'), {.command = true});
    EXPECT_EQ(code(), "function move(box, dx)\n    local x = box.x + 1\n    ");
    rig.type("return 7, 8 end");
    rig.press(Key::escape);
    EXPECT_EQ(rig.editor.run().lanes()[lane].position, (Vec2{7, 8}))
        << "Esc leaves the field, and keeps the text";
    EXPECT_FALSE(rig.workbench.wants_text());
}

TEST_F(Writing, AScriptTravelsInALinkAndInAFile) {
    rig.open(room_scene());
    rig.command("Write a script");
    const Scene written = rig.editor.scene();
    rig.command("Copy link");
    rig.command("Save");
    rig.act([&] { rig.editor.prompts.choose_file(folder.path() / "mine.json"); });
    EXPECT_EQ(load_scene(folder.path() / "mine.json").scene, written);
    rig.command("New");
    rig.command("Paste a scene");
    EXPECT_EQ(rig.editor.scene(), written);
    EXPECT_FALSE(rig.editor.run().lanes().back().stop);
}

TEST_F(Writing, CheckOpensTheFirstFailedTierShrunkAndAtItsFault) {
    open_exercise();
    set_code(homework("2-any-size.lua"));
    click_code(0);
    rig.press(Key::enter, {.command = true});
    const ExerciseSession& exercise = rig.editor.exercise;
    EXPECT_EQ(exercise.state(1), TierState::passed);
    EXPECT_EQ(exercise.state(2), TierState::failed);
    EXPECT_EQ(exercise.tier().name, "any speed");
    EXPECT_EQ(rig.editor.run().next_fault(0), rig.editor.view().frame());
    EXPECT_LE(rig.editor.scene().grid.solid_count(), 2U);
    EXPECT_EQ(code(), homework("2-any-size.lua"));
    EXPECT_TRUE(rig.workbench.wants_text()) << "the next keys must not be taken for commands";

    set_code(homework("4-one-way.lua"));
    EXPECT_FALSE(rig.editor.run().has_fault());
    EXPECT_FALSE(exercise.is_current());
}

TEST_F(Writing, AnExercisesCodeOutlastsThePageTheEditorAndALink) {
    open_exercise();
    set_code("-- a friend's");
    rig.command("Copy link");
    set_code("-- mine");
    rig.press(Key::backspace);
    rig.press(key_of('['));
    rig.press(key_of(']'));
    EXPECT_EQ(code(), "-- mine");

    rig.command("Paste a scene");
    EXPECT_EQ(code(), "-- a friend's");
    set_code("-- a friend's, changed");
    rig.answer("Keep mine");
    rig.pass_seconds(1);
    EditorRig later(rig.host);
    later.act([&] { later.editor.lesson.open("write-it-yourself/3"); });
    EXPECT_EQ(later.editor.lesson.code(), "-- mine");

    later.command("Save");
    later.act([&] { later.editor.prompts.choose_file(folder.path() / "homework"); });
    EXPECT_EQ(read_file(folder.path() / "homework.lua"), "-- mine\n");
    later.command("Start the code again…");
    later.answer("Start again");
    EXPECT_EQ(later.editor.lesson.code(), later.editor.lesson.exercise()->starter);
}

TEST_F(Writing, AnExerciseIsNotPassedWithABuiltInLane) {
    open_exercise();
    rig.act([&] {
        rig.editor.document.edit_settings([](SceneSettings& scene) { scene.lanes = {"platformer"}; });
    });
    EXPECT_THAT(rig.prompt(), HasSubstr("lane A runs your code"));
    EXPECT_THAT(rig.editor.scene().lanes, testing::ElementsAre("script:mine"));
}

class Dropping : public testing::Test {
protected:
    void drop(const std::vector<Path>& files) {
        rig.act([&] { open_files(rig.editor, files); });
    }

    TempFolder folder;
    Path map = source_path("examples/my-game/level.tmx");
    Path log = source_path("examples/my-game/log.csv");
    Path script = source_path("examples/scripts/corner-snag.lua");
    EditorRig rig;
};

TEST_F(Dropping, AMapALogAndAScriptOpenInThatOrder) {
    rig.host.page = true;
    drop({script, log, to_path(folder.write("tiles.png", "not a level")), map});
    for (int dialogs = 0; dialogs < 2; ++dialogs) {
        ASSERT_TRUE(rig.editor.importing.active());
        rig.act([&] { rig.editor.importing.accept(); });
    }
    EXPECT_THAT(rig.editor.scene().lanes, testing::ElementsAre("recorded", "swept", "script:corner-snag"));
    EXPECT_EQ(rig.editor.run().lanes()[2].agreements, rig.editor.run().frame_count());
}

TEST_F(Dropping, CallingOffTheMapCallsOffWhatCameWithIt) {
    const Scene before = rig.editor.scene();
    drop({script, log, map});
    rig.act([&] { rig.editor.importing.cancel(); });
    EXPECT_FALSE(rig.editor.has_dialog());
    EXPECT_EQ(rig.editor.scene(), before);
}

TEST_F(Dropping, TwoLevelsOrABrokenFileOpenNothing) {
    drop({map, to_path(folder.write("room.json", scene_text(room_scene())))});
    EXPECT_THAT(rig.prompt(), HasSubstr("both levels"));
    rig.answer("OK");
    drop({log, to_path(folder.write("broken.tmx", "<map"))});
    EXPECT_THAT(rig.prompt(), HasSubstr("broken.tmx"));
    EXPECT_FALSE(rig.editor.importing.active());
}

} // namespace
} // namespace tileprobe::test

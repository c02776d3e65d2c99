#include "tests/support/ui/rig.hpp"
#include "ui/state/commands/lane_edits.hpp"
#include "ui/state/commands/opening.hpp"

namespace tileprobe::test {
namespace {

void answer_prediction(ScreenRig& rig) {
    const LessonSession& lesson = rig.editor.lesson;
    const std::size_t lane = lesson.page().predict->lane;
    const Answer answer = answer_to(lesson.page(), rig.editor.run()).value();
    const Box start = rig.editor.view().box(lane, 0);
    if (lesson.page().predict->question == Question::end_position) {
        rig.drag({start.centre(), start.at(answer.end).centre()}, Button::left, {}, lane);
    } else {
        for (const Cell cell : answer.cells) {
            rig.drag({cell_box(cell, rig.editor.scene().grid.tile()).centre()}, Button::left, {}, lane);
        }
    }
    rig.press(Key::enter);
}

TEST(Course, CanBeDoneFromStartToFinishInASmallWindow) {
    ScreenRig rig;
    const LessonSession& lesson = rig.editor.lesson;
    rig.act([&] { rig.editor.lesson.open("1"); });
    for (const CourseEntry& entry : course()) {
        for (std::size_t page = 0; page < entry.pages; ++page) {
            SCOPED_TRACE(entry.name + "/" + std::to_string(page + 1));
            ASSERT_EQ(rig.editor.scene().title, entry.title);
            ASSERT_EQ(lesson.index(), page);
            if (lesson.page().predict) {
                answer_prediction(rig);
            } else if (lesson.page().attempt) {
                EXPECT_FALSE(lesson.judgement().value().right);
                rig.act([&] { rig.editor.lesson.show_solution(); });
            }
            if (lesson.page().predict || lesson.page().attempt) {
                EXPECT_TRUE(lesson.judgement().value_or(Judgement{}).right)
                    << lesson.judgement().value_or(Judgement{}).sentence;
            }
            rig.press(key_of(']'));
        }
        EXPECT_EQ(rig.editor.settings.pages_done.at(entry.name), entry.pages);
    }
    EXPECT_FALSE(lesson.active());
}

TEST(Course, ResumesWhereItWasLeftUntilOneKeyResetsIt) {
    ScreenRig rig;
    rig.act([&] { rig.editor.lesson.open("too-fast"); });
    rig.press(key_of(']'));
    rig.command("New");
    rig.act([&] { rig.editor.lesson.open("too-fast"); });
    EXPECT_EQ(rig.editor.lesson.index(), 1U);
    rig.press(key_of('0'));
    EXPECT_EQ(rig.editor.lesson.index(), 0U);
    EXPECT_EQ(rig.editor.settings.pages_done.count("too-fast"), 0U);
}

TEST(Course, AClickerAloneGetsThroughALessonAndBack) {
    EditorRig rig;
    rig.act([&] { rig.editor.lesson.open("2"); });
    const std::size_t last = rig.editor.lesson.page_count() - 1;
    for (int click = 0; click < 300 && rig.editor.lesson.index() < last; ++click) {
        rig.command("Next step or page");
    }
    ASSERT_EQ(rig.editor.lesson.index(), last);
    for (std::size_t click = 0; click < last; ++click) {
        rig.command("Previous step or page");
    }
    EXPECT_EQ(rig.editor.lesson.index(), 0U);
}

TEST(OwnLesson, KeepsTheTeachersEditsAcrossPagesAndSavesThem) {
    const TempFolder folder;
    Scene scene = room_scene();
    scene.lesson =
        SharedLesson({.pages = {{.title = "One", .text = "a"},
                                {.title = "Two", .text = "b", .changes = {.box = Box{{64, 64}, {8, 8}}}}}});
    EditorRig rig;
    rig.act([&] { open_file(rig.editor, to_path(folder.write("mine.json", scene_text(scene)))); });
    rig.act([&] { rig.editor.document.paint({{1, {5, 5}}}, CellKind::solid); });
    rig.command("Next page");
    EXPECT_TRUE(rig.editor.has_unsaved_work());
    rig.command("Save");

    scene.grid.set({5, 1}, true);
    EXPECT_EQ(load_scene(folder.path() / "mine.json").scene, scene);
}

class Searching : public testing::TestWithParam<int> {
protected:
    Searching() { rig.host.threads = GetParam(); }

    EditorRig rig;
};

TEST_P(Searching, AHuntOpensWhatItFoundShrunkAndAtTheFaultyFrame) {
    rig.editor.searches.prepare_hunt();
    rig.editor.searches.form.kind = Kind::tunnelled;
    rig.act([&] { rig.editor.searches.start_hunt(); });
    EXPECT_LE(rig.editor.scene().grid.solid_count(), 3U);
    EXPECT_EQ(rig.editor.scene().box.size, (Vec2{24, 24}));
    EXPECT_TRUE(rig.editor.run().lanes()[0].frame(rig.editor.view().frame())->faults.has(Kind::tunnelled));
}

TEST_P(Searching, AHuntCanBeCancelledAndAnEmptyOneSaysHowHardItTried) {
    rig.act([&] { set_lane(rig.editor, 0, "swept"); });
    const Scene before = rig.editor.scene();
    rig.editor.searches.prepare_hunt();
    rig.editor.searches.form.cases = 2'000'000'000;
    rig.editor.searches.start_hunt();
    rig.tick();
    EXPECT_TRUE(rig.editor.searches.busy());
    rig.command("Cancel the search");
    EXPECT_FALSE(rig.editor.busy());

    rig.editor.searches.form.cases = 300;
    rig.act([&] { rig.editor.searches.start_hunt(); });
    EXPECT_THAT(rig.prompt(), testing::HasSubstr("300 cases"));
    EXPECT_EQ(rig.editor.scene(), before);
}

TEST_P(Searching, TheOpenSceneShrinksToOneFrame) {
    rig.command("Shrink this fault");
    EXPECT_EQ(rig.editor.run().frame_count(), 1);
    EXPECT_TRUE(rig.editor.run().lanes()[0].frame(1)->faults.has(Kind::stopped_short));
}

TEST_P(Searching, ASafeSpeedIsOnlyShownForTheBoxThatItWasFoundWith) {
    rig.act([&] { remove_lane(rig.editor, 1); });
    rig.command("Find safe speeds");
    ASSERT_NE(rig.editor.searches.safe_speed(0), nullptr);
    EXPECT_LE(rig.editor.searches.safe_speed(0)->faulty_at.value(), 2) << "a small box fails at any speed";
    rig.act([&] {
        rig.editor.document.edit_settings([](SceneSettings& settings) { settings.box.size = {32, 32}; });
    });
    EXPECT_EQ(rig.editor.searches.safe_speed(0), nullptr);
}

TEST_P(Searching, TheFailureMapFollowsTheMove) {
    rig.editor.camera.set_screen({120, 60}, {.character = {1, 1}}, {32, 32});
    rig.open(room_scene());
    rig.command("Failure map");
    EXPECT_EQ(rig.editor.maps.of(0)->picture.counts[Category::tunnelled], 0);
    rig.act([&] { rig.editor.document.edit_move(0, [](Move& move) { move.delta = {100, 0}; }); });
    EXPECT_GT(rig.editor.maps.of(0)->picture.counts[Category::tunnelled], 0);
}

INSTANTIATE_TEST_SUITE_P(Threads, Searching, testing::Values(0, 2));

} // namespace
} // namespace tileprobe::test

// The course on a projector and on a phone, and the editor by keyboard alone.

#include "tests/support/ui/rig.hpp"

namespace tileprobe::test {
namespace {

struct Display {
    const char* name;
    Vec2 size;
    bool presenting = false;
};

void PrintTo(const Display& display, std::ostream* out) {
    *out << display.name;
}

class CourseOn : public testing::TestWithParam<Display> {};

TEST_P(CourseOn, NoPageCutsAnyText) {
    ScreenRig rig(GetParam().size);
    rig.editor.presenting = GetParam().presenting;
    rig.host.touch_screen = GetParam().size.x < 700;
    const LessonSession& lesson = rig.editor.lesson;
    const auto expect_whole = [&](std::string_view when) {
        EXPECT_THAT(rig.workbench.cut_texts(), testing::IsEmpty())
            << lesson.name() << "/" << lesson.index() + 1 << " " << when;
    };
    for (const CourseEntry& entry : course()) {
        for (std::size_t page = 1; page <= entry.pages; ++page) {
            rig.act([&] { rig.editor.lesson.open(entry.name + "/" + std::to_string(page)); });
            expect_whole("as it opens");
            if (command_named("Hint").is_enabled(rig.editor)) {
                rig.command("Hint");
                expect_whole("with its hint");
            }
            rig.command(lesson.guessing() ? "Reveal the answer" : "Solution");
            for (int step = 0; step <= rig.editor.view().step_count(); ++step) {
                rig.editor.post([&] { rig.editor.playback.go_to(lesson.page().frame, step); });
                rig.tick();
                rig.tick();
                expect_whole("at step " + std::to_string(step));
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Displays, CourseOn,
                         testing::Values(Display{"Laptop", {1280, 720}},
                                         Display{"Projector", {1280, 720}, true},
                                         Display{"Phone", {360, 640}}));

TEST(Course, ShowsTheWholeColumnBeyondTheMapsEdge) {
    ScreenRig rig;
    for (const char* page : {"map-edge/1", "map-edge/2", "map-edge/5"}) {
        rig.act([&] { rig.editor.lesson.open(page); });
        EXPECT_GE(rig.workbench.canvas_view(0).world().end().x, 7 * 32) << page;
    }
}

TEST(Keyboard, ReachesEveryItemOfTheMenus) {
    ScreenRig rig;
    rig.press(Key::f10);
    rig.press(Key::left);
    rig.press(Key::left);
    for (int row = 0; row < 3; ++row) {
        rig.press(Key::down);
    }
    rig.press(Key::enter);
    EXPECT_EQ(rig.editor.lesson.name(), "rectangles");

    rig.press(key_of('U'));
    rig.press(Key::left);
    rig.press(Key::left);
    rig.press(Key::up);
    rig.press(Key::enter);
    EXPECT_FALSE(rig.editor.lesson.active()) << "the last item leaves the lesson";
}

TEST(Keyboard, APageNamesNoKeyThatTheBrowserKeeps) {
    FakeHost page;
    page.page = true;
    EXPECT_EQ(working_chord(command_named("New"), page), nullptr);
    EXPECT_EQ(chord_text(*working_chord(command_named("Light theme"), page), "Ctrl"), "Shift+T");
    EXPECT_EQ(chord_text(*working_chord(command_named("Light theme"), FakeHost()), "Ctrl"), "Ctrl+T");
}

TEST(Theme, IsTheSystemsUntilOneIsChosen) {
    EditorRig rig;
    EXPECT_FALSE(rig.editor.has_light_theme());
    rig.host.light = true;
    EXPECT_TRUE(rig.editor.has_light_theme());
    rig.command("Light theme");
    EXPECT_FALSE(rig.editor.has_light_theme());
    rig.command("The system's theme");
    EXPECT_TRUE(rig.editor.has_light_theme());
}

} // namespace
} // namespace tileprobe::test

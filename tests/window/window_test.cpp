// The real program in a real window, driven by real mouse and key events.

#include "tests/support/ui/rig.hpp"
#include "tests/window/live_editor.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#include <stb_image.h>

namespace tileprobe::test {
namespace {

class RealWindow : public testing::Test {
protected:
    RealWindow() { twin.open(room_scene()); }

    /// A twin with no window has the same layout, and so knows where a point of the scene is.
    std::string to(Vec2 point, std::size_t lane = 0) const {
        const Vec2 place = twin.on_screen(point, lane);
        return fmt::format(" mousemove {} {} ", std::lround(place.x), std::lround(place.y));
    }
    static Vec2 in_cell(int col, int row) { return cell_box({col, row}, {32, 32}).centre(); }

    VirtualDesktop desktop;
    ScreenRig twin;
    std::string file = desktop.folder.write("room.json", scene_text(room_scene()));
};

TEST_F(RealWindow, PaintsDragsStepsUndoesAndSaves) {
    const auto program = desktop.start({file});
    desktop.input(to(in_cell(4, 2)) + "mousedown 1" + to(in_cell(6, 2)) + "mouseup 1");
    desktop.input(to(in_cell(3, 0), 1) + "click 3");
    desktop.input(to(in_cell(5, 1)) + "click 1 key ctrl+z");
    // Two frames down and one step on is the start of frame 3. Only there is the box at (100, 40).
    desktop.input("key Down Down Right");
    desktop.input(to({106, 46}) + "mousedown 1" + to({101, 49}) + "mouseup 1");
    desktop.input("key ctrl+s ctrl+q");
    ASSERT_TRUE(eventually([&] { return program->exit_status().has_value(); }));
    EXPECT_EQ(program->exit_status(), 0);

    const Scene saved = load_scene(to_path(file)).scene;
    EXPECT_THAT(rows_of(saved.grid), testing::ElementsAre("###.####", "#......#", "#...####", "########"));
    EXPECT_EQ(saved.box, (Box{{35, 43}, {24, 24}}));
}

TEST_F(RealWindow, OffersUnsavedWorkBackAfterBeingKilled) {
    const auto first = desktop.start({file});
    desktop.input(to(in_cell(5, 1)) + "click 1");
    ASSERT_TRUE(eventually([&] {
        return run_shell("ls" + shell_words({desktop.folder / "config/tileprobe/recovery/"}) + "*.json")
                   .status == 0;
    }));
    first->kill();
    ASSERT_EQ(load_scene(to_path(file)).scene, room_scene());

    const auto second = desktop.start({});
    desktop.input("key Return ctrl+s ctrl+q");
    ASSERT_TRUE(eventually([&] { return second->exit_status().has_value(); }));
    EXPECT_EQ(load_scene(to_path(file)).scene.grid.row_text(1), "#....#.#");
}

TEST_F(RealWindow, TheShaderDrawsEachCellInItsPlace) {
    const std::string picture = desktop.folder / "window.png";
    const ProgramResult result = run_shell(
        desktop.here(shell_words({program_path(), file, "--window", "1280x720", "--screenshot", picture})));
    ASSERT_EQ(result.status, 0) << result.err;

    Pair<int> size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load(picture.c_str(), &size.x, &size.y, nullptr, 4), stbi_image_free);
    ASSERT_EQ(size, (Pair<int>{1280, 720}));
    const auto colour_at = [&](Vec2 place) {
        const stbi_uc* pixel = pixels.get() + 4 * (std::lround(place.y) * size.x + std::lround(place.x));
        return Colour{pixel[0], pixel[1], pixel[2], pixel[3]};
    };
    for (const std::size_t lane : {0, 1}) {
        EXPECT_EQ(colour_at(twin.on_screen(in_cell(5, 2), lane)), dark_palette().floor);
        EXPECT_EQ(colour_at(twin.on_screen(in_cell(5, 3), lane)), dark_palette().wall);
        const Vec2 line = twin.on_screen({160, 80}, lane);
        EXPECT_EQ(colour_at(line), dark_palette().grid_line);
        EXPECT_EQ(colour_at(line + Vec2{1, 0}), dark_palette().floor);
        EXPECT_EQ(colour_at(line - Vec2{1, 0}), dark_palette().floor);
    }
}

TEST_F(RealWindow, AnOldOpenGlIsNamedAsTheCause) {
    const ProgramResult result =
        run_shell(desktop.here("MESA_GL_VERSION_OVERRIDE=2.1 timeout 60" + shell_words({program_path()})));
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::HasSubstr("needs OpenGL 3.3"));
}

TEST(NoDisplay, SaysSoAndShowsACommandThatWorks) {
    const ProgramResult result = run_program({});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::HasSubstr("no display"));
    const ProgramResult hinted = run_shell(result.err.substr(result.err.rfind("\n  ")));
    EXPECT_EQ(hinted.status, 0) << hinted.err;
    EXPECT_THAT(hinted.out, testing::HasSubstr("Frame 1"));
}

TEST(NoDisplay, ABrokenFileIsStillTheThingThatIsReported) {
    const ProgramResult result = run_program({"-"}, "{\n\"version\": ]");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::HasSubstr("line 2"));
}

} // namespace
} // namespace tileprobe::test

// The real program in a real window, driven by real mouse and key events.

#include "tests/support/ui/rig.hpp"
#include "tests/window/live_editor.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#include <stb_image.h>

namespace tileprobe::test {
namespace {

class Screenshot {
public:
    explicit Screenshot(const std::string& file)
        : pixels_(stbi_load(file.c_str(), &size_.x, &size_.y, nullptr, 4), stbi_image_free) {
        if (size_ != Pair<int>{1280, 720}) {
            throw std::runtime_error(file + " is no picture of the window's size");
        }
    }

    Colour at(Vec2 place) const {
        const stbi_uc* pixel = pixels_.get() + 4 * (std::lround(place.y) * size_.x + std::lround(place.x));
        return {pixel[0], pixel[1], pixel[2], pixel[3]};
    }

private:
    Pair<int> size_;
    std::unique_ptr<stbi_uc, void (*)(void*)> pixels_;
};

class RealWindow : public testing::Test {
protected:
    RealWindow() { twin.open(room_scene()); }

    /// A twin with no window has the same layout, and so knows where a point of the scene is.
    std::string to(Vec2 point, std::size_t lane = 0) const {
        return desktop.pointer_to(twin.on_screen(point, lane));
    }
    static Vec2 in_cell(int col, int row) { return cell_box({col, row}, {32, 32}).centre(); }

    Screenshot screenshot() const {
        const std::string picture = desktop.folder / "window.png";
        const ProgramResult result = run_shell(desktop.here(
            shell_words({program_path(), file, "--window", "1280x720", "--screenshot", picture})));
        EXPECT_EQ(result.status, 0) << result.err;
        return Screenshot(picture);
    }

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

TEST_F(RealWindow, TheShaderDrawsSlopesAndOneWayTops) {
    Scene scene = room_scene();
    scene.grid.set({5, 2}, CellKind::floor_right);
    scene.grid.set({6, 2}, CellKind::one_way);
    file = desktop.folder.write("room.json", scene_text(scene));
    const Screenshot picture = screenshot();
    EXPECT_EQ(picture.at(twin.on_screen({173, 77})), dark_palette().floor);
    EXPECT_EQ(picture.at(twin.on_screen({179, 83})), dark_palette().wall);
    EXPECT_EQ(picture.at(twin.on_screen({208, 64}) + Vec2{0, 1}), dark_palette().one_way);
    EXPECT_NE(picture.at(twin.on_screen({208, 80})), dark_palette().wall);
}

TEST_F(RealWindow, TheShaderDrawsEachCellInItsPlace) {
    const Screenshot picture = screenshot();
    for (const std::size_t lane : {0, 1}) {
        EXPECT_EQ(picture.at(twin.on_screen(in_cell(5, 2), lane)), dark_palette().floor);
        EXPECT_EQ(picture.at(twin.on_screen(in_cell(5, 3), lane)), dark_palette().wall);
        const Vec2 line = twin.on_screen({160, 80}, lane);
        EXPECT_EQ(picture.at(line), dark_palette().grid_line);
        EXPECT_EQ(picture.at(line + Vec2{1, 0}), dark_palette().floor);
        EXPECT_EQ(picture.at(line - Vec2{1, 0}), dark_palette().floor);
    }
}

TEST_F(RealWindow, AWallThinnerThanAPixelStillShows) {
    // The view takes in the whole move, which makes a cell about a tenth of a pixel wide.
    Scene scene = room_scene();
    scene.grid = Grid({3'000, 40}, {.tile = {1, 64}});
    scene.box = {{1'500, 0}, {8, 8}};
    scene.moves = {{.delta = {0, 2'500}}};
    const std::array walls{300, 701, 1'102, 1'903, 2'304, 2'705};
    for (const int col : walls) {
        for (const Cell cell : CellRange{{col, col}, scene.grid.range().rows}) {
            scene.grid.set(cell, true);
        }
    }
    write_file(to_path(file), scene_text(scene));
    twin.open(scene);
    ASSERT_LT(twin.editor.camera.camera().zoom, 0.2);

    const Screenshot picture = screenshot();
    for (const int col : walls) {
        const Vec2 place = twin.on_screen({col + 0.5, 1'300});
        const auto is_floor = [&](double beside) {
            return picture.at(place + Vec2{beside, 0}) == dark_palette().floor;
        };
        EXPECT_FALSE(is_floor(-2) && is_floor(-1) && is_floor(0) && is_floor(1) && is_floor(2)) << col;
        EXPECT_TRUE(is_floor(6)) << col;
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

TEST(NoDisplay, AMapFromAPipeIsReadAsAMap) {
    const ProgramResult result =
        run_shell("cat | env -u DISPLAY" + shell_words({program_path(), "/dev/stdin"}), "<map orientation=");
    EXPECT_THAT(result.err, testing::HasSubstr(can_import() ? "not valid XML" : "Tiled map"));
}

} // namespace
} // namespace tileprobe::test

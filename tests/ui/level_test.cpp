#include "tests/support/scenes.hpp"
#include "tests/support/ui/rig.hpp"

namespace tileprobe::test {
namespace {

void choose_kind(ScreenRig& rig, std::size_t index) {
    rig.act([&] { rig.editor.tool.chosen_kind = index; });
}

TEST(LevelEditing, PaintingAHalfTileAddsItToTheLegendAndUndoTakesItOut) {
    ScreenRig rig;
    rig.open(room_scene());
    choose_kind(rig, 10);
    rig.command("Line");
    rig.drag({{150, 80}, {200, 80}, {240, 80}});
    EXPECT_EQ(rig.editor.scene().grid.row_text(2), "#...____");
    const Scene painted = rig.editor.scene();
    rig.command("Undo");
    EXPECT_EQ(rig.editor.scene(), room_scene());
    rig.command("Redo");
    EXPECT_EQ(rig.editor.scene(), painted);
}

TEST(LevelEditing, ABodyIsDrawnMovedResizedGivenAPathAndDeleted) {
    ScreenRig rig;
    rig.open(room_scene());
    rig.command("Body");
    const auto body = [&] { return rig.editor.scene().grid.copy_of_bodies().at(0); };
    rig.drag({{128, 64}, {192, 96}}, Button::left, {.shift = true});
    EXPECT_EQ(body().piece.bounds(), (Box{{128, 64}, {64, 32}}));
    rig.drag({{140, 80}, {108, 80}}, Button::left, {.shift = true});
    rig.drag({{160, 88}, {192, 88}}, Button::left, {.shift = true});
    EXPECT_EQ(body().piece.bounds(), (Box{{96, 64}, {96, 32}}));
    rig.drag({{144, 80}, {176, 80}}, Button::left, {.shift = true});
    EXPECT_EQ(body().moves, (std::vector<BodyMove>{{{1, 0}, 32}, {{-1, 0}, 32}}));
    EXPECT_TRUE(body().loop);
    rig.drag({{120, 80}}, Button::right);
    EXPECT_EQ(rig.editor.scene(), room_scene());
    rig.command("Undo");
    EXPECT_EQ(body().moves.size(), 2U);
}

TEST(LevelEditing, DownWithJumpDropsThroughAOneWayTop) {
    Scene scene = scene_of({".", "-", ".", "#"}, {{4, 4}, {8, 12}}, {{.frames = 2}});
    scene.gravity = 0.5;
    scene.lanes = {"platformer"};
    ScreenRig rig;
    rig.open(scene);
    rig.act([&] { rig.editor.settings.drive.mode = DriveMode::platformer; });
    rig.command("Drive");
    rig.hold(Key::down, true);
    rig.pass_seconds(0.2);
    EXPECT_EQ(rig.editor.run().lanes()[0].position.y, 4);
    rig.press(Key::space);
    rig.pass_seconds(1);
    EXPECT_EQ(rig.editor.run().lanes()[0].position.y, 36);
    EXPECT_FALSE(rig.editor.run().has_fault());
}

} // namespace
} // namespace tileprobe::test

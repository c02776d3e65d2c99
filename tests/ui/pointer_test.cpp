#include "tests/support/ui/rig.hpp"
#include "ui/state/commands/opening.hpp"

namespace tileprobe::test {
namespace {

class Pointer : public testing::Test {
protected:
    Pointer() { rig.open(room_scene()); }

    static Vec2 middle_of(int col, int row) { return cell_box({col, row}, {32, 32}).centre(); }
    const Scene& scene() const { return rig.editor.scene(); }

    ScreenRig rig;
};

TEST_F(Pointer, AQuickStrokeKeepsItsBendAndIsOneUndo) {
    rig.backdrop.uploaded = {};
    rig.drag({middle_of(3, 2), middle_of(6, 2), middle_of(6, 1)}, Button::left, {}, 1);
    EXPECT_THAT(rows_of(scene().grid), testing::ElementsAre("########", "#.....##", "#..#####", "########"));
    EXPECT_EQ(rig.backdrop.uploaded, (CellRange{{3, 6}, {1, 2}}));
    rig.press(key_of('Z'), {.command = true});
    EXPECT_EQ(scene(), room_scene());
}

TEST_F(Pointer, TheRightButtonAndShiftBothErase) {
    rig.drag({middle_of(4, 0), middle_of(5, 0)}, Button::right);
    rig.drag({middle_of(4, 3)}, Button::left, {.shift = true});
    EXPECT_THAT(rows_of(scene().grid), testing::ElementsAre("####..##", "#......#", "#......#", "####.###"));
}

TEST_F(Pointer, ARectangleShrinksAgainWhenTheDragComesBack) {
    rig.press(key_of('R'));
    rig.workbench.push(PointerEvent{rig.on_screen(middle_of(4, 1))});
    rig.workbench.push(ButtonEvent{});
    rig.workbench.push(PointerEvent{rig.on_screen(middle_of(6, 2))});
    rig.settle();
    EXPECT_EQ(scene().grid.row_text(2), "#...####");
    rig.workbench.push(PointerEvent{rig.on_screen(middle_of(5, 1))});
    rig.workbench.push(ButtonEvent{Button::left, false});
    rig.settle();
    EXPECT_THAT(rows_of(scene().grid), testing::ElementsAre("########", "#...##.#", "#......#", "########"));
}

TEST_F(Pointer, DraggingTheBoxInALaterFrameShiftsTheStartAndUpdatesTheLanesAtOnce) {
    rig.act([&] { rig.editor.playback.go_to(2); }); // The box is at (100, 40).
    rig.workbench.push(PointerEvent{rig.on_screen({106, 46})});
    rig.workbench.push(ButtonEvent{});
    rig.workbench.push(PointerEvent{rig.on_screen({111, 63})});
    rig.settle();
    EXPECT_EQ(scene().box.pos, (Vec2{45, 57}));
    EXPECT_EQ(rig.editor.run().lanes()[1].frame(2)->to, (Vec2{105, 57}));

    rig.press(Key::escape);
    EXPECT_EQ(scene(), room_scene());
    EXPECT_FALSE(rig.editor.document.can_undo());
}

TEST_F(Pointer, ModifiersSnapToTilesOrToNothing) {
    rig.drag({{46, 46}, {73.3, 66}}, Button::left, {.shift = true});
    EXPECT_EQ(scene().box.pos, (Vec2{64, 64}));
    rig.drag({{70, 70}, {73.3, 70}}, Button::left, {.alt = true});
    EXPECT_NEAR(scene().box.pos.x, 67.3, 0.7);
    EXPECT_NE(scene().box.pos.x, std::round(scene().box.pos.x));
}

TEST_F(Pointer, AHandleResizesAndKeepsTheOppositeCorner) {
    rig.drag({{40, 40}, {34, 36}});
    EXPECT_EQ(scene().box, (Box{{34, 36}, {30, 28}}));
}

TEST_F(Pointer, TheArrowsTipChangesTheCurrentMove) {
    rig.drag({{82, 52}, {72, 60}});
    EXPECT_EQ(scene().moves.at(0).delta, (Vec2{20, 8}));
    EXPECT_EQ(scene().box, room_scene().box);
}

TEST_F(Pointer, WithNoMovesTheTipMakesTheFirst) {
    rig.command("Delete all moves");
    rig.drag({{52, 52}, {92, 52}});
    EXPECT_THAT(scene().moves, testing::ElementsAre(Move{.delta = {40, 0}}));
}

TEST_F(Pointer, ADragThatEndsWhereItBeganLeavesNoHistory) {
    rig.drag({{46, 46}, {90, 70}, {46, 46}});
    EXPECT_FALSE(rig.editor.document.can_undo());
}

TEST_F(Pointer, TheWheelZoomsAboutThePointerInBothLanes) {
    const Vec2 place = rig.workbench.canvas_view(1).screen.pos + Vec2{100, 60};
    const Vec2 point = rig.workbench.canvas_view(1).to_world(place);
    const double zoom = rig.editor.camera.camera().zoom;
    rig.workbench.push(PointerEvent{place});
    rig.workbench.push(WheelEvent{{0, 3}});
    rig.settle();
    EXPECT_GT(rig.workbench.canvas_view(0).camera.zoom, zoom * 1.5);
    EXPECT_LT(max_norm(rig.on_screen(point, 1) - place), 1e-6);
}

TEST_F(Pointer, SpaceAndADragPansWithoutPaintingOrPlaying) {
    const Vec2 target = rig.on_screen(middle_of(5, 2));
    rig.hold(Key::space, true);
    rig.drag({middle_of(4, 1), middle_of(5, 2)});
    rig.hold(Key::space, false);
    EXPECT_LE(max_norm(rig.on_screen(middle_of(4, 1)) - target), 1);
    EXPECT_EQ(scene(), room_scene());
    EXPECT_FALSE(rig.editor.playback.playing());
}

TEST_F(Pointer, OnAFailureMapAClickPutsTheBoxThereAndADragPaints) {
    rig.press(key_of('M'));
    EXPECT_GT(rig.editor.maps.of(0)->picture.counts[Category::stopped_short], 0);
    rig.drag({{180, 50}});
    EXPECT_LE(max_norm(scene().box.pos - Vec2{180, 50}), 1);
    EXPECT_EQ(scene().grid, room_scene().grid);
    rig.drag({middle_of(2, 1), middle_of(3, 1)});
    EXPECT_EQ(scene().grid.row_text(1), "#.##...#");
}

TEST_F(Pointer, NothingIsDrawnWhileIdle) {
    rig.drag({middle_of(3, 2)});
    EXPECT_FALSE(rig.workbench.wants_frame());
    EXPECT_FALSE(rig.editor.poll(rig.now + 10));
}

class Typing : public Pointer {
protected:
    /// The field for the box's x, in the side panel.
    static constexpr Vec2 box_x_field{112, 201};
};

TEST_F(Typing, ANumberIsKeptExactlyAndTabGoesOnToTheNext) {
    rig.click_screen(box_x_field);
    rig.type("40.000000000000014");
    rig.press(Key::tab);
    rig.type("4e1");
    rig.press(Key::tab);
    rig.type("12.8");
    rig.press(Key::enter);
    EXPECT_EQ(scene().box, (Box{{40.000000000000014, 40}, {12.8, 24}}));
}

TEST_F(Typing, ADragThatEndsTheTypingDoesNotTakeItBack) {
    rig.click_screen({112, 147}); // The grid's width.
    rig.type("9");
    rig.drag({{46, 46}, {50, 46}});
    EXPECT_EQ(scene().grid.size().x, 9);
}

TEST_F(Typing, KeysInAFieldAreNotShortcutsAndEscapeCancels) {
    rig.click_screen(box_x_field);
    rig.press(key_of('M'));
    rig.type("7");
    rig.press(Key::escape);
    EXPECT_FALSE(rig.editor.maps.shown);
    EXPECT_EQ(scene(), room_scene());
}

TEST_F(Typing, WhatIsNoNumberGetsAMessage) {
    rig.click_screen(box_x_field);
    rig.type("1,5%s");
    rig.press(Key::enter);
    EXPECT_THAT(rig.prompt(), testing::HasSubstr(R"(The box's x is "1,5%s"; expected a number)"));
    rig.press(Key::enter);
    EXPECT_EQ(rig.prompt(), "");
    EXPECT_EQ(scene(), room_scene());
}

TEST_F(Typing, SavingTakesInWhatIsStillBeingTyped) {
    const TempFolder folder;
    rig.act([&] { open_file(rig.editor, to_path(folder.write("room.json", scene_text(room_scene())))); });
    rig.click_screen(box_x_field);
    rig.type("50");
    rig.press(key_of('S'), {.command = true});
    EXPECT_EQ(load_scene(folder.path() / "room.json").scene.box.pos.x, 50);
}

TEST_F(Typing, TheFileBrowserTakesATypedPathAtOnce) {
    const TempFolder folder;
    rig.act([&] { rig.editor.files.adopt({room_scene()}, {.folder = folder.path()}); });
    rig.workbench.push(KeyEvent{{key_of('S'), {.command = true}}});
    rig.workbench.push(KeyEvent{.chord = {key_of('S')}, .down = false});
    rig.type("my room");
    rig.press(Key::enter);
    EXPECT_EQ(load_scene(folder.path() / "my room.json").scene, room_scene());
}

TEST(Fitting, KeepsTheFirstColumnClearOfLongRowNumbers) {
    Scene scene = room_scene();
    scene.grid = Grid({16'000, 20}, {});
    ScreenRig rig;
    rig.open(scene);
    rig.command("Fit the grid");
    // The ruler has numbers such as -3000, in characters that are more than 7 px wide.
    EXPECT_GT(rig.on_screen({0, 0}).x - rig.workbench.canvas_view(0).screen.pos.x, 5 * 7 + 6);
}

} // namespace
} // namespace tileprobe::test

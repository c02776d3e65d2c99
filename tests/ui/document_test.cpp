#include "tests/support/ui/rig.hpp"
#include "ui/state/files/snapshot.hpp"

namespace tileprobe::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> painted(const CellRuns& cells, Pair<int> size) {
    Document document;
    Scene scene;
    scene.grid = Grid(size, {});
    document.reset(scene);
    document.paint(cells, CellKind::solid);
    return rows_of(document.scene().grid);
}

TEST(Brush, ALineHasNoDiagonalGaps) {
    EXPECT_THAT(painted(line_cells({0, 0}, {3, 3}, {{0, 3}, {0, 3}}), {4, 4}),
                ElementsAre("##..", ".##.", "..##", "...#"));
    EXPECT_THAT(painted(line_cells({4, 0}, {0, 1}, {{0, 4}, {0, 1}}), {5, 2}), ElementsAre("..###", "###.."));
}

TEST(Brush, AStrokeFromFarAwayCostsOnlyWhatIsInTheGrid) {
    EXPECT_THAT(line_cells({1, -900'000'000}, {1, 900'000'000}, {{0, 2}, {0, 2}}), testing::SizeIs(3));
}

TEST(Brush, FillStopsAtWallsAndDoesNotLeakThroughCorners) {
    const Grid grid = grid_of({"..#..", ".#...", "#..#."});
    EXPECT_THAT(painted(region_cells(grid, {0, 0}), {5, 3}), ElementsAre("##...", "#....", "....."));
    EXPECT_THAT(painted(region_cells(grid, {4, 2}), {5, 3}), ElementsAre("...##", "..###", ".##.#"));
    EXPECT_THAT(region_cells(grid, {9, 9}), testing::IsEmpty());
}

TEST(Document, UndoAndRedoWalkThroughEveryKindOfEdit) {
    Document document;
    document.reset(room_scene());
    std::vector<Scene> history{document.scene()};
    for (const Action& edit : std::vector<Action>{
             [&] {
                 document.paint({{1, {2, 4}}}, CellKind::solid);
             },
             [&] {
                 document.resize_grid({3, 6});
             },
             [&] {
                 document.set_layout({.tile = {16, 8}, .origin = {-2, 5}});
             },
             [&] { document.edit_settings([](SceneSettings& settings) { settings.title = "Changed"; }); },
             [&] {
                 document.replace_moves(0, 1, {{.delta = {1, 2}}, {.delta = {3, 4}}});
             },
             [&] {
                 document.append_frame({.delta = {3, 4}});
             },
             [&] { document.replace_scene(room_scene()); }}) {
        edit();
        ASSERT_NE(document.scene(), history.back());
        history.push_back(document.scene());
    }
    for (auto scene = history.rbegin() + 1; scene != history.rend(); ++scene) {
        document.undo();
        EXPECT_EQ(document.scene(), *scene);
    }
    EXPECT_FALSE(document.can_undo());
    for (const Scene& scene : std::span(history).subspan(1)) {
        document.redo();
        EXPECT_EQ(document.scene(), scene);
    }
}

TEST(Document, AnEditPastALimitIsRefusedAndLeavesNoTrace) {
    Document document;
    document.reset(room_scene());
    EXPECT_THAT([&] { document.resize_grid({20'000, 2}); }, refuses("grid width", "16384"));
    EXPECT_THAT([&] { document.set_layout({.tile = {0, 32}}); }, refuses("tile width"));
    EXPECT_THAT([&] { document.edit_settings([](SceneSettings& settings) { settings.box.size.x = 0; }); },
                refuses("The box's width"));
    EXPECT_THAT([&] { document.edit_move(0, [](Move& move) { move.frames = 2'000'000; }); },
                refuses("frames"));
    EXPECT_THAT(
        [&] { document.edit_settings([](SceneSettings& settings) { settings.lanes = {"recorded"}; }); },
        refuses("recorded"));
    EXPECT_EQ(document.scene(), room_scene());
    EXPECT_FALSE(document.can_undo());
}

TEST(Document, IsUnmodifiedExactlyAtTheSavedState) {
    Document document;
    document.reset(room_scene());
    document.paint({{1, {2, 2}}}, CellKind::solid);
    document.mark_saved();
    EXPECT_FALSE(document.modified());
    document.undo();
    EXPECT_TRUE(document.modified());
    document.redo();
    EXPECT_FALSE(document.modified());
    document.undo();
    document.paint({{1, {3, 3}}}, CellKind::solid);
    EXPECT_TRUE(document.modified());
}

TEST(Document, AStrokeAndItsUndoNeverCopyTheGrid) {
    EditorRig rig;
    rig.open(room_scene());
    rig.command("Failure map");
    const auto paint = [&](int col) {
        rig.act([&] { rig.editor.document.paint({{2, {col, col}}}, CellKind::solid); });
    };
    paint(2);
    const std::uint8_t* cells = rig.editor.scene().grid.cells().data();
    paint(3);
    rig.command("Undo");
    EXPECT_EQ(rig.editor.scene().grid.cells().data(), cells);
}

TEST(Snapshot, FollowsTheDocumentWithoutSharingItsCells) {
    Document document;
    Snapshot snapshot;
    const auto take = [&] {
        snapshot.take(document.scene(), document.take_changed_cells(Document::Mirror::snapshot));
        EXPECT_EQ(snapshot.scene(), document.scene());
    };
    document.reset(room_scene());
    take();
    const std::uint8_t* cells = document.scene().grid.cells().data();
    document.paint({{1, {2, 4}}}, CellKind::solid);
    EXPECT_EQ(document.scene().grid.cells().data(), cells);
    take();
    document.resize_grid({3, 9});
    take();
    document.edit_layout([](GridLayout& layout) { layout.origin = {-2, 1}; });
    document.undo();
    document.undo();
    document.undo();
    take();
}

} // namespace
} // namespace tileprobe::test

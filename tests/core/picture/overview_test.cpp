#include "core/picture/overview.hpp"

#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

Grid grid_with_thin_wall() {
    return Grid::from_rows({".#..#", //
                            ".#..#", //
                            "....."},
                           {.origin = {-3, 7}});
}

TEST(Overview, ABlockIsAtLeastOnePixelOnEachAxis) {
    EXPECT_EQ(Overview::block_for({1, 30}), (Pair<int>{1, 1}));
    EXPECT_EQ(Overview::block_for({0.5, 0.2}), (Pair<int>{2, 8}));
    EXPECT_EQ(Overview::block_for({1e-9, 1}), (Pair<int>{limits::grid_side, 1}));
}

TEST(Overview, KeepsAThinWallAndShadesACutBlockByItsOwnCells) {
    Overview overview;
    overview.update(grid_with_thin_wall(), {2, 2}, {});
    EXPECT_EQ(overview.size(), (Pair<int>{3, 2}));
    EXPECT_THAT(std::vector(overview.shades().begin(), overview.shades().end()),
                testing::ElementsAre(214, 0, 255, 0, 0, 0));
}

TEST(Overview, AnEditRedoesOnlyItsOwnBlocks) {
    Grid grid = grid_with_thin_wall();
    Overview overview;
    overview.update(grid, {2, 2}, {});
    EXPECT_TRUE(overview.update(grid, {2, 2}, {}).empty());

    grid.set({0, 9}, true);
    EXPECT_EQ(overview.update(grid, {2, 2}, range_between({0, 9}, {0, 9})), range_between({1, 1}, {1, 1}));
    EXPECT_THAT(std::vector(overview.shades().begin(), overview.shades().end()),
                testing::ElementsAre(214, 0, 255, 0, 214, 0));
}

} // namespace
} // namespace tileprobe::test

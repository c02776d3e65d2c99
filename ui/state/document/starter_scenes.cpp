#include "ui/state/document/starter_scenes.hpp"

namespace tileprobe {

Scene welcome_scene() {
    Scene scene;
    scene.title = "A box smaller than a tile";
    // clang-format off
    scene.grid = Grid::from_rows({"#########",
                                  "#.......#",
                                  "#....##.#",
                                  "#.......#",
                                  "#.#.....#",
                                  "#########"}, {});
    // clang-format on
    scene.box = {{68, 76}, {24, 24}};
    scene.moves = {{.delta = {26, 0}, .frames = 3},
                   {.delta = {0, 8}, .frames = 7},
                   {.delta = {-6, 3}, .frames = 10},
                   {.delta = {-4.5, -6}, .frames = 10}};
    return scene;
}

Scene blank_scene() {
    Scene scene;
    scene.grid = Grid({12, 7}, {});
    const CellRange inside{{1, 10}, {1, 5}};
    for (const Cell cell : scene.grid.range()) {
        scene.grid.set(cell, !inside.contains(cell));
    }
    scene.box = {{64, 96}, {32, 32}};
    scene.moves = {{.delta = {24, 0}, .frames = 12}};
    return scene;
}

} // namespace tileprobe

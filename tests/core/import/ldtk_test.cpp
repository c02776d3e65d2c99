#include "core/import/map_import.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string ldtk_instances(std::string_view cells) {
    return fmt::format(
        R"("layerInstances": [{{"__type": "Entities"}}, {{"__type": "IntGrid", "__identifier": "Ground",
        "layerDefUid": 7, "__cWid": 3, "__cHei": 2, "__gridSize": 8, {}}}])",
        cells);
}

TEST(LdtkImport, FindsNamesByValueAndCountsThem) {
    const TileMap map = parse_map(R"({"defs": {"layers": [{"uid": 7, "intGridValues": [
        {"value": 5, "identifier": "ladder"}, {"value": 1, "identifier": "wall"}]}]}, "worldLayout": "LinearHorizontal",
        "levels": [{"identifier": "One", "worldX": -1, "worldY": -1, )" +
                                  ldtk_instances(R"("intGridCsv": [0, 5, 0, 1, 1, 0])") + "}]}");
    const std::vector<MapValue>& values = map.levels.at(0).layers.at(0).values;
    ASSERT_EQ(values.size(), 3U);
    EXPECT_EQ(std::tie(values[1].value, values[1].name, values[1].count), std::tuple("1", "wall", 2U));
    EXPECT_THAT(build_scene(map).remarks,
                ElementsAre(note_says("only one"), note_says(R"-(Left out "5 (ladder)")-")));
    EXPECT_THAT(rows_of(build_scene(map, {.whole_cells = true}).scene.grid), ElementsAre(".#.", "##."));

    const Imported walls = build_scene(map, {.solid = {{"wall"}}});
    EXPECT_THAT(rows_of(walls.scene.grid), ElementsAre("...", "##."));
    EXPECT_THAT(walls.warnings, testing::IsEmpty());
    EXPECT_THAT([&] { build_scene(map, {.solid = {{"lava"}}}); }, refuses("\"lava\"", "1 (wall)"));
}

TEST(LdtkImport, InOldFilesZeroIsSolid) {
    const auto project = [](std::string_view cells) {
        return parse_map(R"({"levels": [{"identifier": "One", )" + ldtk_instances(cells) + "}]}");
    };
    EXPECT_THAT(rows_of(build_scene(project(R"("intGrid": [{"coordId": 4, "v": 0}])")).scene.grid),
                ElementsAre("...", ".#."));
    EXPECT_THAT([&] { project(R"("intGrid": [{"coordId": 6, "v": 0}])"); }, refuses("coordId is 6"));
    EXPECT_THAT([&] { project(R"("intGridCsv": [1])"); }, refuses("intGridCsv", "6 values"));
}

TEST(LdtkImport, ReadsWorldsAndExternalLevelsThoughOneIsMissing) {
    const TempFolder folder;
    folder.write("game/A.ldtkl",
                 R"({"identifier": "A", )" + ldtk_instances(R"("intGridCsv": [1, 0, 0, 0, 0, 0])") + "}");
    const TileMap map = open_map(to_path(folder.write("game.ldtk", R"({"levels": [], "worlds": [
        {"identifier": "Up", "worldLayout": "Free", "levels": [{"identifier": "A", "worldX": 64, "worldY": 0,
          "layerInstances": null, "externalRelPath": "game/A.ldtkl"}]},
        {"identifier": "Down", "levels": [{"identifier": "B", "externalRelPath": "game/B.ldtkl"}]}]})")));
    EXPECT_THAT([&] { build_scene(map); }, refuses(R"("Up/A", "Down/B")"));
    EXPECT_THAT([&] { build_scene(map, {.level = "B"}); }, refuses("B.ldtkl", "cannot be read"));

    const Imported level = build_scene(map, {.level = "A"});
    EXPECT_EQ(level.level, "Up/A");
    EXPECT_THAT(rows_of(level.scene.grid), ElementsAre("#..", "..."));
    EXPECT_THAT(level.warnings, ElementsAre(note_says("(64, 0)")));
    EXPECT_EQ(build_scene(open_map(folder.path() / "game/A.ldtkl")).scene.grid, level.scene.grid);
}

} // namespace
} // namespace tileprobe::test

#include "core/import/map_import.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string tmx(std::string_view body, std::string_view orientation = "orthogonal") {
    return fmt::format(R"(<map orientation="{}" tilewidth="8" tileheight="12">{}</map>)", orientation, body);
}

std::string tmx_layer(std::string_view name, std::string_view attributes, std::string_view data) {
    return fmt::format(R"(<layer name="{}" width="3" height="2"><data {}>{}</data></layer>)", name,
                       attributes, data);
}

std::string csv_layer(std::string_view name, std::string_view data = "1,0,2,\n0,1,0") {
    return tmx_layer(name, R"(encoding="csv")", data);
}

std::string tmj(std::string_view layers, std::string_view tilesets = "") {
    return fmt::format(
        R"({{"orientation": "orthogonal", "tilewidth": 8, "tileheight": 12, "layers": [{}], "tilesets": [{}]}})",
        layers, tilesets);
}

constexpr std::string_view json_layer =
    R"({"type": "tilelayer", "name": "a", "width": 3, "height": 2, "data": [1, 0, 2147483650, 0, 1, 0]})";

Imported from_tiled(std::string text, const MapChoices& choices = {}) {
    return build_scene(parse_map(std::move(text)), choices);
}

TEST(TiledImport, ReadsEveryEncodingAndDropsFlipBits) {
    const std::vector<std::pair<std::string, std::string>> packed{
        {"", "AQAAAAAAAAACAACAAAAAAAEAABAAAAAA"},
        {"zlib", "eJxjZIAAJgaGBhDNyMAgAKIBBygAlQ=="},
        {"gzip", "H4sIAAAAAAACA2NkgAAmBoYGEM3IwCAAogFvOGSpGAAAAA=="},
        {"zstd", "KLUv/QRYwQAAAQAAAAAAAAACAACAAAAAAAEAABAAAAAAQAZBnQ=="}};
    std::vector<std::string> maps{
        tmx(csv_layer("a", "1,0,2147483650,\n0,268435457,0\n")), tmj(json_layer),
        tmx(tmx_layer("a", "",
                      R"(<tile gid="1"/><tile/><tile gid="2147483650"/><tile/><tile gid="1"/><tile/>)"))};
    for (const auto& [compression, data] : packed) {
        maps.push_back(tmx(tmx_layer("a", fmt::format(R"(encoding="base64" compression="{}")", compression),
                                     "\n " + data + "\n")));
        maps.push_back(tmj(fmt::format(
            R"({{"type": "tilelayer", "width": 3, "height": 2, "encoding": "base64", "compression": "{}", "data": "{}"}})",
            compression, data)));
    }
    for (const std::string& map : maps) {
        SCOPED_TRACE(map);
        const Grid grid = from_tiled(map).scene.grid;
        EXPECT_THAT(rows_of(grid), ElementsAre("#.#", ".#."));
        EXPECT_EQ(grid.tile(), (TileSize{8, 12}));
        EXPECT_THAT(rows_of(from_tiled(map, {.solid = {{"2"}}}).scene.grid), ElementsAre("..#", "..."));
    }
}

TEST(TiledImport, StopsUnpackingAtTheLayersSize) {
    const auto packed = [](std::string_view compression, std::string_view data) {
        return [=] {
            from_tiled(
                tmx(tmx_layer("a", fmt::format(R"(encoding="base64" compression="{}")", compression), data)));
        };
    };
    EXPECT_THAT(packed("zlib", "eJztwQENAAAAwqD3T20ON6AAAAAAAAAAAADg3wAnEAAB"),
                refuses("layer \"a\"", "more than the 24 bytes"));
    EXPECT_THAT(packed("zstd", "KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMSCgDMrso5"),
                refuses("more than the 24 bytes"));
    EXPECT_THAT(packed("zlib", "eJxjZIAAJgaG"), refuses("cut off"));
    EXPECT_THAT(packed("", "AQ*A"), refuses("\"*\"", "base64"));
    EXPECT_THAT(packed("lzma", "AQAA"), refuses("\"lzma\""));
}

TEST(TiledImport, NamesWhatIsWrong) {
    for (const char* orientation : {"isometric", "hexagonal", "staggered", "oblique"}) {
        EXPECT_THAT([&] { from_tiled(tmx(csv_layer("a"), orientation)); }, refuses(orientation));
    }
    EXPECT_THAT([] { from_tiled(tmx(csv_layer("a", "1,0"))); }, refuses("2 cells; expected 6"));
    EXPECT_THAT([] { from_tiled(tmx(csv_layer("a", "1,x,0,0,0,0"))); }, refuses("cell 2", "\"x\""));
    EXPECT_THAT([] { from_tiled(tmx(R"(<layer width="99999" height="2"/>)")); }, refuses("99999", "16384"));
    EXPECT_THAT([] { from_tiled(tmx("\n<layer>")); }, refuses("line 2", "XML"));
    EXPECT_THAT([] { from_tiled(tmx("")); }, refuses("no tile layer"));
    EXPECT_THAT([] { from_tiled(R"(<tileset tilewidth="8"/>)"); }, refuses("tileset, not a map"));
    std::string nested;
    for (int depth = 0; depth < 70; ++depth) {
        nested = fmt::format("<group>{}</group>", nested);
    }
    EXPECT_THAT([&] { from_tiled(tmx(nested)); }, refuses("nested", "64"));
}

TEST(TiledImport, InfiniteMapsKeepTheirCoordinates) {
    const Grid grid = from_tiled(tmx(R"(<layer name="a" width="1" height="1"><data encoding="csv">
        <chunk x="-2" y="-1" width="2" height="1">1,0</chunk>
        <chunk x="2" y="0" width="2" height="1">0,1</chunk></data></layer>)"))
                          .scene.grid;
    EXPECT_THAT(rows_of(grid), ElementsAre("#.....", ".....#"));
    EXPECT_EQ(grid.layout().origin, (Cell{-2, -1}));
}

TEST(TiledImport, ChoosesALayerOrListsThem) {
    const std::string group =
        R"(<group name="g" offsetx="1.5">)" + csv_layer("Sky") + csv_layer("Art") + "</group>";
    const TileMap map = parse_map(tmx(csv_layer("Art") + csv_layer("Art") + group));
    EXPECT_THAT([&] { build_scene(map); }, refuses(R"("Art", "Art#2", "g/Sky", "g/Art")"));
    EXPECT_THAT([&] { build_scene(map, {.layers = {"art"}}); }, refuses("more than one"));
    EXPECT_THAT([&] { build_scene(map, {.layers = {"Sea"}}); }, refuses("no layer \"Sea\""));
    EXPECT_EQ(build_scene(map, {.layers = {"Art#2"}}).layer, "Art#2");
    EXPECT_THAT(build_scene(map, {.layers = {"sky"}, .whole_cells = true}).warnings,
                ElementsAre(note_says("offset of (1.5, 0)")));

    const Imported guessed =
        from_tiled(tmx(csv_layer("No collision") + csv_layer("Walls") + csv_layer("Collisions")));
    EXPECT_EQ(guessed.layer, "Collisions");
    EXPECT_THAT(guessed.remarks, ElementsAre(note_says("for its name")));
}

TEST(TiledImport, TakesPropertiesClassesAndShapesFromExternalTilesets) {
    const TempFolder folder;
    folder.write("sets/é.tsx", R"(<tileset tilewidth="8" tileheight="12">
        <tile id="0" class="Ice"><properties><property name="hard" value="false"/></properties>
          <objectgroup><object width="8" height="12"/></objectgroup></tile></tileset>)");
    folder.write("b.tsj", R"({"tiles": [{"id": 0, "properties": [{"name": "hard", "value": 1}],
        "objectgroup": {"objects": [{"polygon": []}]}}]})");
    const TileMap map = open_map(to_path(folder.write(
        "my map.tmj",
        tmj(json_layer, R"({"firstgid": 1, "source": "sets/é.tsx"}, {"firstgid": 2, "source": "b.tsj"})"))));
    EXPECT_THAT(map.properties, ElementsAre("hard"));

    const Imported hard = build_scene(map, {.property = "hard", .whole_cells = true});
    EXPECT_THAT(rows_of(hard.scene.grid), ElementsAre("..#", "..."));
    EXPECT_THAT(hard.warnings, ElementsAre(note_says("1 cell became fully solid")));
    EXPECT_THAT(build_scene(map, {.property = "hard"}).warnings, Contains(note_says("no clear inside")));
    const Imported ice = build_scene(map, {.solid = {{"ice"}}});
    EXPECT_THAT(rows_of(ice.scene.grid), ElementsAre("#..", ".#."));
    EXPECT_THAT(ice.warnings, IsEmpty());
    EXPECT_THAT([&] { build_scene(map, {.property = "soft"}); }, refuses("\"soft\"", "\"hard\""));
}

TEST(TiledImport, ReadsPropertiesOfOldJson) {
    const std::string map =
        tmj(json_layer, R"({"firstgid": 1, "tileproperties": {"1": {"hard": "true"}}, "tiles": {}})");
    EXPECT_THAT(rows_of(from_tiled(map, {.property = "hard"}).scene.grid), ElementsAre("..#", "..."));
}

TEST(TiledImport, AnUnreadableTilesetOnlyStopsChoosingByProperty) {
    const TempFolder folder;
    const TileMap map =
        parse_map(tmj(json_layer, R"({"firstgid": 1, "source": "."})"), folder.path() / "map.tmj");
    EXPECT_THAT(build_scene(map).warnings, Contains(note_says("not a regular file")));
    EXPECT_THAT([&] { build_scene(map, {.property = "hard"}); }, refuses("not a regular file"));
}

} // namespace
} // namespace tileprobe::test

#include "core/import/tiled/tiled.hpp"

#include "core/import/map_import.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

/// What the groups around a layer add to it.
struct Grouping {
    std::string prefix;
    Vec2 offset;
};

MapPatch tiled_patch(const JsonField& holder, const JsonField& layer, Cell first, MapSource& source) {
    const Pair<int> size{holder["width"].whole_number(), holder["height"].whole_number()};
    const CellRange range = source.claim(first, size);
    return {range, decode_tiles(holder["data"], layer, static_cast<std::size_t>(size.x) * size.y)};
}

MapLayer tiled_layer(const JsonField& field, MapSource& source) {
    std::vector<MapPatch> patches;
    if (const std::optional<JsonField> chunks = field.find("chunks")) {
        for (const JsonField& chunk : chunks->items()) {
            patches.push_back(
                tiled_patch(chunk, field, {chunk["x"].whole_number(), chunk["y"].whole_number()}, source));
        }
    } else {
        patches.push_back(tiled_patch(field, field, {}, source));
    }
    if (patches.empty()) {
        patches.push_back({range_between({}, {}), {0}}); // An infinite layer with nothing drawn on it.
    }
    return numbered_layer(std::move(patches));
}

void collect_tiled_layers(const JsonField& parent, const Grouping& around, MapSource& source,
                          std::vector<MapLayer>& layers) {
    for (const JsonField& field : parent["layers"].items()) {
        const std::string kind = text_or_empty(field, "type");
        const std::string name = around.prefix + text_or_empty(field, "name");
        const Vec2 offset =
            around.offset + Vec2{number_or_zero(field, "offsetx"), number_or_zero(field, "offsety")};
        if (kind == "group" && field.find("layers")) {
            collect_tiled_layers(field, {name + "/", offset}, source, layers);
        } else if (kind == "tilelayer") {
            MapLayer& layer = layers.emplace_back(
                within("layer " + quote(name), [&] { return tiled_layer(field, source); }));
            layer.name = name.empty() ? "unnamed" : name;
            layer.offset = offset;
        }
    }
}

} // namespace

bool can_import() {
    return true;
}

TileMap read_tiled_xml(std::string_view text, MapSource& source) {
    const Json document = tiled_xml_as_json(text);
    return read_tiled_json(JsonField(document), source);
}

TileMap read_tiled_json(const JsonField& root, MapSource& source) {
    if (!root.find("layers")) {
        throw InputError("this is a tileset, not a map; import a map that uses it");
    }
    if (const std::string& orientation = root["orientation"].text(); orientation != "orthogonal") {
        throw InputError("the map is {}, and only orthogonal maps can be imported", quote(orientation));
    }
    const TileSize tile{root["tilewidth"].whole_number(), root["tileheight"].whole_number()};
    const Tilesets tilesets(root, source);
    TileMap map{.format = MapFormat::tiled,
                .properties = tilesets.properties(),
                .tileset_problem = tilesets.problem()};
    std::vector<MapLayer>& layers = map.levels.emplace_back().layers;
    collect_tiled_layers(root, {}, source, layers);
    for (MapLayer& layer : layers) {
        layer.tile = tile;
        for (MapValue& value : layer.values) {
            tilesets.describe(value);
        }
    }
    return map;
}

} // namespace tileprobe

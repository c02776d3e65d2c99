#include "core/import/readers.hpp"

#include "core/model/text.hpp"

#include <map>

namespace tileprobe {
namespace {

/// By the uid of a layer's definition and the value.
using IntGridNames = std::map<std::pair<int, std::string>, std::string>;

std::vector<JsonField> ldtk_list(const JsonField& parent, std::string_view name) {
    const std::optional<JsonField> list = parent.find(name);
    return list ? list->items() : std::vector<JsonField>{};
}

Vec2 ldtk_point(const JsonField& parent, std::string_view x, std::string_view y) {
    return parent.find(x) ? Vec2{parent[x].number(), parent[y].number()} : Vec2{};
}

IntGridNames int_grid_names(const JsonField& root) {
    IntGridNames names;
    const std::optional<JsonField> definitions = root.find("defs");
    for (const JsonField& layer :
         definitions ? ldtk_list(*definitions, "layers") : std::vector<JsonField>{}) {
        int position = 0; // Old files number the values by their place in the list.
        for (const JsonField& entry : ldtk_list(layer, "intGridValues")) {
            ++position;
            const int value = entry.find("value") ? entry["value"].whole_number() : position;
            if (const std::optional<JsonField> name = entry.find("identifier")) {
                names[{layer["uid"].whole_number(), std::to_string(value)}] = name->text();
            }
        }
    }
    return names;
}

std::vector<std::uint32_t> dense_int_grid(const JsonField& list, std::size_t count) {
    if (!list.raw().is_array() || list.raw().size() != count) {
        list.expected(fmt::format("a list of {} values", count));
    }
    std::vector<std::uint32_t> cells;
    cells.reserve(count);
    for (const Json& value : list.raw()) {
        if (!value.is_number_unsigned() || value.get<std::uint64_t>() > UINT32_MAX) {
            JsonField(value, fmt::format("{}[{}]", list.path(), cells.size()))
                .expected("a whole number from 0 up");
        }
        cells.push_back(value.get<std::uint32_t>());
    }
    return cells;
}

/// Before LDtk 0.8, only the filled cells were listed, and their values counted from 0.
std::vector<std::uint32_t> sparse_int_grid(const JsonField& list, std::size_t count) {
    std::vector<std::uint32_t> cells(count);
    for (const JsonField& entry : list.items()) {
        const int index = entry["coordId"].whole_number();
        require_range(entry.member_path("coordId"), index, 0, static_cast<double>(count - 1));
        require_range(entry.member_path("v"), entry["v"].whole_number(), -1, INT32_MAX);
        cells[index] = static_cast<std::uint32_t>(entry["v"].whole_number()) + 1;
    }
    return cells;
}

MapLayer int_grid_layer(const JsonField& instance, const IntGridNames& names, MapSource& source) {
    const Pair<int> size{instance["__cWid"].whole_number(), instance["__cHei"].whole_number()};
    std::vector<MapPatch> patches{{within(instance.path(), [&] { return source.claim({}, size); })}};
    const std::size_t count = static_cast<std::size_t>(size.x) * size.y;
    patches.front().cells = instance.find("intGrid") && !instance.find("intGridCsv")
                                ? sparse_int_grid(instance["intGrid"], count)
                                : dense_int_grid(instance["intGridCsv"], count);

    MapLayer layer = numbered_layer(std::move(patches));
    layer.name = instance["__identifier"].text();
    const int tile = instance["__gridSize"].whole_number();
    layer.tile = {tile, tile};
    layer.offset = instance.find("__pxTotalOffsetX")
                       ? ldtk_point(instance, "__pxTotalOffsetX", "__pxTotalOffsetY")
                       : ldtk_point(instance, "pxOffsetX", "pxOffsetY");
    if (const std::optional<JsonField> definition = instance.find("layerDefUid")) {
        for (MapValue& each : layer.values) {
            const auto name = names.find({definition->whole_number(), each.value});
            each.name = name == names.end() ? "" : name->second;
        }
    }
    return layer;
}

std::vector<MapLayer> int_grid_layers(const JsonField& level, const IntGridNames& names, MapSource& source) {
    std::vector<MapLayer> layers;
    for (const JsonField& instance : level["layerInstances"].items()) {
        if (instance["__type"].text() == "IntGrid") {
            layers.push_back(int_grid_layer(instance, names, source));
        }
    }
    return layers;
}

MapLevel ldtk_level(const JsonField& field, const IntGridNames& names, MapSource& source) {
    MapLevel level{.name = field["identifier"].text()};
    if (field.find("layerInstances")) {
        level.layers = int_grid_layers(field, names, source);
        return level;
    }
    const std::string& file = field["externalRelPath"].text();
    try {
        const std::string text = source.read(file);
        level.layers = within(printable(file), [&] {
            const Json document = parse_map_json(text);
            return int_grid_layers(JsonField(document), names, source);
        });
    } catch (const InputError& error) {
        level.problem = error.what();
    }
    return level;
}

/// In the linear layouts, worldX and worldY are no position.
bool has_free_layout(const JsonField& world) {
    const std::optional<JsonField> layout = world.find("worldLayout");
    return layout && (layout->text() == "Free" || layout->text() == "GridVania");
}

} // namespace

TileMap read_ldtk(const JsonField& root, MapSource& source) {
    TileMap map{.format = MapFormat::ldtk};
    const IntGridNames names = int_grid_names(root);
    if (root.find("layerInstances")) {
        map.levels.push_back(ldtk_level(root, names, source));
    }
    std::vector<JsonField> worlds = ldtk_list(root, "worlds");
    if (worlds.empty()) {
        worlds.push_back(root);
    }
    for (const JsonField& world : worlds) {
        for (const JsonField& field : ldtk_list(world, "levels")) {
            MapLevel& level = map.levels.emplace_back(ldtk_level(field, names, source));
            if (worlds.size() > 1) {
                level.name = world["identifier"].text() + "/" + level.name;
            }
            if (has_free_layout(world)) {
                level.position = ldtk_point(field, "worldX", "worldY");
            }
        }
    }
    if (map.levels.empty()) {
        throw InputError("the LDtk project has no levels");
    }
    return map;
}

} // namespace tileprobe

#include "core/import/tiled/tiled.hpp"

#include "core/model/text.hpp"

#include <set>

namespace tileprobe {
namespace {

bool is_true_property(const Json& value) {
    if (value.is_string()) {
        const std::string text = lower_case(trimmed(value.get_ref<const std::string&>()));
        return !text.empty() && text != "false" && text != "no" && parse_number(text) != 0.0;
    }
    return value.is_boolean() ? value.get<bool>() : value.is_number() && value.get<double>() != 0;
}

/// Since Tiled 1.2 they are a list; before, an object.
void add_properties(const JsonField& field, std::map<std::string, bool>& properties) {
    if (field.raw().is_object()) {
        for (const auto& member : field.raw().items()) {
            properties[member.key()] = is_true_property(member.value());
        }
        return;
    }
    for (const JsonField& property : field.items()) {
        const std::optional<JsonField> value = property.find("value");
        properties[property["name"].text()] = value && is_true_property(value->raw());
    }
}

bool fills_tile(const JsonField& shape, Vec2 tile) {
    for (const std::string_view form : {"polygon", "polyline", "ellipse", "point", "capsule"}) {
        if (const std::optional<JsonField> field = shape.find(form); field && field->raw() != false) {
            return false;
        }
    }
    const Box box{{number_or_zero(shape, "x"), number_or_zero(shape, "y")},
                  {number_or_zero(shape, "width"), number_or_zero(shape, "height")}};
    return box == Box{{}, tile} && number_or_zero(shape, "rotation") == 0;
}

bool has_partial_shape(const JsonField& tile, Vec2 size) {
    const std::optional<JsonField> group = tile.find("objectgroup");
    if (!group || !group->find("objects")) {
        return false;
    }
    const std::vector<JsonField> shapes = (*group)["objects"].items();
    return !shapes.empty() && std::none_of(shapes.begin(), shapes.end(),
                                           [&](const JsonField& shape) { return fills_tile(shape, size); });
}

/// The entries of the field `name` with their local ids. Since Tiled 1.2 it is a list; before, ids were keys.
std::vector<std::pair<int, JsonField>> entries_by_id(const JsonField& tileset, std::string_view name) {
    std::vector<std::pair<int, JsonField>> entries;
    const std::optional<JsonField> field = tileset.find(name);
    if (field && field->raw().is_object()) {
        for (const auto& member : field->raw().items()) {
            const Json id = parse_number(member.key()).value_or(0.5);
            entries.emplace_back(JsonField(id, "a key of " + field->path()).whole_number(),
                                 (*field)[member.key()]);
        }
    } else if (field) {
        for (const JsonField& entry : field->items()) {
            entries.emplace_back(entry["id"].whole_number(), entry);
        }
    }
    return entries;
}

} // namespace

Tilesets::Tilesets(const JsonField& map, MapSource& source) {
    if (!map.find("tilesets")) {
        return;
    }
    for (const JsonField& tileset : map["tilesets"].items()) {
        const std::string file = text_or_empty(tileset, "source");
        by_first_id_[tileset["firstgid"].whole_number()] =
            file.empty() ? read_tiles(tileset) : read_external(file, source);
    }
}

Tilesets::Tiles Tilesets::read_tiles(const JsonField& tileset) {
    const Vec2 size{number_or_zero(tileset, "tilewidth"), number_or_zero(tileset, "tileheight")};
    Tiles tiles;
    for (const auto& [id, entry] : entries_by_id(tileset, "tiles")) {
        Tile& tile = tiles[id];
        tile.name = text_or_empty(entry, entry.find("class") ? "class" : "type");
        tile.has_own_shape = has_partial_shape(entry, size);
        if (const std::optional<JsonField> properties = entry.find("properties")) {
            add_properties(*properties, tile.properties);
        }
    }
    for (const auto& [id, entry] : entries_by_id(tileset, "tileproperties")) {
        add_properties(entry, tiles[id].properties);
    }
    return tiles;
}

Tilesets::Tiles Tilesets::read_external(const std::string& file, MapSource& source) {
    try {
        const std::string text = source.read(file);
        return within(printable(file), [&] {
            const Json document =
                trimmed(text).starts_with('<') ? tiled_xml_as_json(text) : parse_map_json(text);
            return read_tiles(JsonField(document));
        });
    } catch (const InputError& error) {
        problem_ = error.what(); // The cells can be had without it.
        return {};
    }
}

void Tilesets::describe(MapValue& value) const {
    const std::int64_t id = std::stoll(value.value);
    const auto next = by_first_id_.upper_bound(id);
    if (id == 0 || next == by_first_id_.begin()) {
        return;
    }
    const auto& [first_id, tiles] = *std::prev(next);
    const auto tile = tiles.find(id - first_id);
    if (tile == tiles.end()) {
        return;
    }
    value.name = tile->second.name;
    value.has_own_shape = tile->second.has_own_shape;
    for (const auto& [name, is_true] : tile->second.properties) {
        if (is_true) {
            value.properties.push_back(name);
        }
    }
}

std::vector<std::string> Tilesets::properties() const {
    std::set<std::string> names;
    for (const auto& tileset : by_first_id_) {
        for (const auto& tile : tileset.second) {
            for (const auto& property : tile.second.properties) {
                names.insert(property.first);
            }
        }
    }
    return {names.begin(), names.end()};
}

} // namespace tileprobe

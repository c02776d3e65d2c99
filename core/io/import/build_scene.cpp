#include "core/io/import/map_import.hpp"

#include "core/io/import/text_rows.hpp"
#include "core/model/error.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

constexpr TileSize usual_grid_tile{16, 16};

/// `name` without its group or world.
std::string_view last_part(std::string_view name) {
    return name.substr(name.rfind('/') + 1);
}

template <class Items, class Name>
std::string quoted_list(const Items& items, Name name_of) {
    constexpr std::size_t most = 40;
    std::string text;
    for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
        text += (index == 0 ? "" : ", ") + quote(name_of(items[index]));
    }
    return items.size() > most ? fmt::format("{} and {} more", text, items.size() - most) : text;
}

template <class Named>
std::string name_list(const std::vector<Named>& items) {
    return quoted_list(items, [](const Named& item) { return item.name; });
}

/// By its whole name, or else by the last part of it in any letter case.
template <class Named>
const Named& find_named(const std::vector<Named>& items, std::string_view noun, const std::string& wanted) {
    std::vector<const Named*> near;
    for (const Named& item : items) {
        if (item.name == wanted) {
            return item;
        }
        if (lower_case(last_part(item.name)) == lower_case(wanted)) {
            near.push_back(&item);
        }
    }
    if (near.size() > 1) {
        throw InputError("more than one {} is called {}; choose one of {}", noun, quote(wanted),
                         quoted_list(near, [](const Named* item) { return item->name; }));
    }
    if (near.empty()) {
        throw InputError("there is no {} {}; choose one of {}", noun, quote(wanted), name_list(items));
    }
    return *near.front();
}

const MapLevel& chosen_level(const TileMap& map, const MapChoices& choices) {
    const bool is_given = choices.level && !choices.level->empty();
    if (is_given && map.format != MapFormat::ldtk) {
        throw InputError("the level {} was asked for, but only LDtk projects have levels",
                         quote(*choices.level));
    }
    if (!is_given && map.levels.size() > 1) {
        throw InputError("there are {} levels; choose one with --level: {}", map.levels.size(),
                         name_list(map.levels));
    }
    const MapLevel& level = is_given ? find_named(map.levels, "level", *choices.level) : map.levels.front();
    if (!level.problem.empty()) {
        throw InputError("level {}: {}", quote(level.name), level.problem);
    }
    return level;
}

const MapLayer& chosen_layer(const TileMap& map, const MapLevel& level, const MapChoices& choices,
                             Imported& result) {
    if (level.layers.empty()) {
        throw InputError("there is no {} layer", map.format == MapFormat::ldtk ? "IntGrid" : "tile");
    }
    if (choices.layer && !choices.layer->empty()) {
        if (map.format == MapFormat::grid) {
            throw InputError("the layer {} was asked for, but a plain grid has none", quote(*choices.layer));
        }
        return find_named(level.layers, "layer", *choices.layer);
    }
    const MapLayer* layer = obvious_layer(level);
    if (layer == nullptr) {
        throw InputError("there are {} layers; choose one with --layer: {}", level.layers.size(),
                         name_list(level.layers));
    }
    if (level.layers.size() > 1) {
        result.remarks.push_back(fmt::format("Took the layer {} for its name. The layers are {}.",
                                             quote(layer->name), name_list(level.layers)));
    }
    return *layer;
}

bool is_named_for_collision(const MapLayer& layer, const std::vector<std::string_view>& stems) {
    const std::string name = lower_case(last_part(layer.name));
    const auto has = [&](std::string_view part) { return name.find(part) != std::string::npos; };
    const std::array<std::string_view, 9> denials{"non", "no ",  "no_",  "no-",  "nocol",
                                                  "not", "back", "deco", "paper"};
    return std::any_of(stems.begin(), stems.end(), has) && std::none_of(denials.begin(), denials.end(), has);
}

std::string value_list(const MapLayer& layer) {
    return quoted_list(layer.values, [](const MapValue& each) {
        return each.name.empty() ? each.value : fmt::format("{} ({})", each.value, each.name);
    });
}

/// Marks the values that `wanted` stands for. False if there is none.
bool mark_value(const MapLayer& layer, std::string_view wanted, bool is_solid, std::vector<bool>& solid) {
    const std::string value = cell_value(wanted);
    const std::string name = lower_case(value);
    bool found = false;
    for (std::size_t index = 0; index < solid.size(); ++index) {
        const MapValue& each = layer.values[index];
        if (each.value == value || (!each.name.empty() && lower_case(each.name) == name)) {
            solid[index] = is_solid;
            found = true;
        }
    }
    return found;
}

void mark_listed(const MapLayer& layer, const std::vector<std::string>& listed, std::vector<bool>& solid,
                 Imported& result) {
    std::vector<std::string> absent;
    for (const std::string& wanted : listed) {
        if (!mark_value(layer, wanted, true, solid)) {
            absent.push_back(wanted);
        }
    }
    if (absent.empty()) {
        return;
    }
    const std::string names = quoted_list(absent, [](const std::string& name) { return name; });
    if (absent.size() == listed.size()) {
        throw InputError("no cell holds {}; the values are {}", names, value_list(layer));
    }
    result.warnings.push_back(fmt::format("No cell holds {}.", names));
}

void mark_property(const TileMap& map, const MapLayer& layer, const std::string& property,
                   std::vector<bool>& solid) {
    const auto is_in = [&](const std::vector<std::string>& names) {
        return std::find(names.begin(), names.end(), property) != names.end();
    };
    if (!map.tileset_problem.empty()) {
        throw InputError("choosing by property needs every tileset: {}", map.tileset_problem);
    }
    if (map.properties.empty()) {
        throw InputError("no tile has the property {}, or any other; choose by value instead",
                         quote(property));
    }
    if (!is_in(map.properties)) {
        throw InputError("no tile has the property {}; choose one of {}", quote(property),
                         quoted_list(map.properties, [](const std::string& name) { return name; }));
    }
    for (std::size_t index = 0; index < solid.size(); ++index) {
        solid[index] = solid[index] || is_in(layer.values[index].properties);
    }
}

/// Everything is solid but blanks and the format's own empty value. A plain grid has none, so it is guessed.
void mark_all_filled(const TileMap& map, const MapLayer& layer, const MapChoices& choices,
                     std::vector<bool>& solid, Imported& result) {
    solid.assign(solid.size(), true);
    mark_value(layer, "", false, solid);
    if (map.format == MapFormat::grid && choices.empty) {
        return;
    }
    const std::string empty = usual_empty_value(map, layer);
    mark_value(layer, empty, false, solid);
    if (map.format == MapFormat::grid) {
        result.remarks.push_back(
            fmt::format("Took {} as empty and all else as solid; --empty or --solid changes that.",
                        empty.empty() ? "blanks" : quote(empty)));
    } else if (map.format == MapFormat::ldtk && std::count(solid.begin(), solid.end(), true) > 1) {
        result.remarks.push_back(
            fmt::format("Took every value but 0 as solid; --solid chooses among {}.", value_list(layer)));
    }
}

/// For each of the layer's values, whether it is solid.
std::vector<bool> solid_values(const TileMap& map, const MapLayer& layer, const MapChoices& choices,
                               Imported& result) {
    std::vector<bool> solid(layer.values.size());
    if (choices.solid) {
        mark_listed(layer, *choices.solid, solid, result);
    }
    if (choices.property) {
        mark_property(map, layer, *choices.property, solid);
    }
    if (!choices.solid && !choices.property) {
        mark_all_filled(map, layer, choices, solid, result);
    }
    if (choices.empty && !mark_value(layer, *choices.empty, false, solid)) {
        result.warnings.push_back(fmt::format("No cell holds the empty value {}; the values are {}.",
                                              quote(*choices.empty), value_list(layer)));
    }
    return solid;
}

Grid solid_grid(const MapLayer& layer, const std::vector<bool>& solid, TileSize tile) {
    const CellRange range = layer.range;
    Grid grid({range.cols.count(), range.rows.count()}, {tile, {range.cols.first, range.rows.first}});
    for (const MapPatch& patch : layer.patches) {
        auto value = patch.cells.begin();
        for (const Cell cell : patch.range) {
            if (solid[*value++]) {
                grid.set(cell, true);
            }
        }
    }
    return grid;
}

void warn_of_losses(const TileMap& map, const MapLevel& level, const MapLayer& layer,
                    const std::vector<bool>& solid, Imported& result) {
    if (layer.offset != Vec2{}) {
        result.warnings.push_back(fmt::format(
            "The layer's offset of {} px is not carried over: subtract it from your game's positions.",
            layer.offset));
    }
    if (level.position != Vec2{}) {
        result.warnings.push_back(fmt::format("The level's place in its world, {} px, is not carried over: "
                                              "positions count from its own corner.",
                                              level.position));
    }
    std::size_t shaped = 0;
    for (std::size_t index = 0; index < solid.size(); ++index) {
        shaped += solid[index] && layer.values[index].has_own_shape ? layer.values[index].count : 0;
    }
    if (shaped > 0) {
        result.warnings.push_back(
            fmt::format("Slopes and other per-tile shapes are not carried over: {} became fully solid.",
                        counted(shaped, "cell")));
    }
    if (!map.tileset_problem.empty()) {
        result.warnings.push_back(
            fmt::format("A tileset's shapes and properties are unknown: {}.", map.tileset_problem));
    }
    if (result.scene.grid.solid_count() == 0) {
        result.warnings.emplace_back("No cell is solid.");
    }
}

/// The free place nearest to the middle of the grid, on a floor if there is one.
std::optional<Vec2> free_place(const Grid& grid, Vec2 size) {
    const TileSize tile = grid.tile();
    const Vec2 middle = grid.bounds().centre();
    const double cost_of_falling = 2 * longest(grid.bounds().size);
    std::optional<Vec2> best;
    double least_cost = HUGE_VAL;
    for (const Cell cell : grid.range()) {
        if (grid.solid(cell)) {
            continue;
        }
        const Box box{{flush_after<double>(cell.col - 1, tile.x), flush_before(cell.row + 1, size.y, tile.y)},
                      size};
        const double cost =
            longest(box.centre() - middle) + (grid.solid({cell.col, cell.row + 1}) ? 0 : cost_of_falling);
        if (cost >= least_cost) {
            continue;
        }
        const CellRange under = cells_under(box, tile);
        if (shared_part(under, grid.range()) == under && !grid.any_solid(under)) {
            best = box.pos;
            least_cost = cost;
        }
    }
    return best;
}

void place_box(Vec2 size, Imported& result) {
    Scene& scene = result.scene;
    scene.box.size = size;
    validate(scene);
    const std::optional<Vec2> place = free_place(scene.grid, size);
    scene.box.pos = place.value_or(scene.grid.bounds().pos - Vec2{0, size.y});
    validate(scene);
    if (!place) {
        result.warnings.push_back(
            fmt::format("A {} box fits nowhere in the grid, so it was put above it.", size_text(size)));
    }
}

} // namespace

const MapLayer* obvious_layer(const MapLevel& level) {
    if (level.layers.size() == 1) {
        return &level.layers.front();
    }
    const std::vector<std::vector<std::string_view>> clearest_first{{"collision", "collide"},
                                                                    {"solid", "wall", "obstacle"}};
    for (const std::vector<std::string_view>& stems : clearest_first) {
        const auto is_named = [&](const MapLayer& layer) { return is_named_for_collision(layer, stems); };
        if (const auto count = std::count_if(level.layers.begin(), level.layers.end(), is_named); count > 0) {
            return count == 1 ? &*std::find_if(level.layers.begin(), level.layers.end(), is_named) : nullptr;
        }
    }
    return nullptr;
}

std::string usual_empty_value(const TileMap& map, const MapLayer& layer) {
    if (map.format != MapFormat::grid) {
        return "0";
    }
    // -1 comes before 0, which is a tile in Tiled's CSV export.
    for (const std::string_view usual : {"-1", ".", "0", "false", "", "-", "_"}) {
        if (std::any_of(layer.values.begin(), layer.values.end(),
                        [&](const MapValue& each) { return each.value == usual; })) {
            return std::string(usual);
        }
    }
    return "0";
}

Imported build_scene(const TileMap& map, const MapChoices& choices) {
    Imported result{.warnings = map.warnings, .remarks = map.remarks};
    const MapLevel& level = chosen_level(map, choices);
    const MapLayer& layer = chosen_layer(map, level, choices, result);
    result.level = level.name;
    result.layer = layer.name;

    const std::vector<bool> solid = solid_values(map, layer, choices, result);
    const TileSize tile = choices.tile.value_or(layer.tile.value_or(usual_grid_tile));
    if (!choices.tile && !layer.tile) {
        result.remarks.push_back(
            fmt::format("Took tiles to be {} px; --tile changes that.", size_text(tile)));
    }
    result.scene.title = level.name.empty() ? map.title : printable(level.name);
    result.scene.grid = solid_grid(layer, solid, tile);
    warn_of_losses(map, level, layer, solid, result);
    place_box(choices.box.value_or(tile), result);
    return result;
}

} // namespace tileprobe

#include "core/import/choices.hpp"
#include "core/model/free_space.hpp"

namespace tileprobe {
namespace {

constexpr TileSize usual_grid_tile{16, 16};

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
        result.warnings.emplace_back(fmt::format(
            "The layer's offset of {} px is not carried over: subtract it from your game's positions.",
            layer.offset));
    }
    if (level.position != Vec2{}) {
        result.warnings.emplace_back(
            fmt::format("The level's place in its world, {} px, is not carried over: "
                        "positions count from its own corner.",
                        level.position));
    }
    std::size_t shaped = 0;
    for (std::size_t index = 0; index < solid.size(); ++index) {
        shaped += solid[index] && layer.values[index].has_own_shape ? layer.values[index].count : 0;
    }
    if (shaped > 0) {
        result.warnings.emplace_back(
            fmt::format("Slopes and other per-tile shapes are not carried over: {} became fully solid.",
                        counted(shaped, "cell")));
    }
    if (!map.tileset_problem.empty()) {
        result.warnings.emplace_back(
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
    const double cost_of_falling = 2 * max_norm(grid.bounds().size);
    std::optional<Vec2> best;
    double least_cost = HUGE_VAL;
    const Pair<int> cells = size_in_cells(size, tile);
    for_each_room(grid, grid.range(), cells, [&](Cell first) {
        const Cell below{first.col, first.row + cells.y};
        const Box box{{cell_box(first, tile).pos.x, flush_before(below.row, size.y, tile.y)}, size};
        const double cost = max_norm(box.centre() - middle) + (grid.solid(below) ? 0 : cost_of_falling);
        if (cost < least_cost && !grid.overlaps(box)) {
            best = box.pos;
            least_cost = cost;
        }
        return true;
    });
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
        result.warnings.emplace_back(
            fmt::format("A {} box fits nowhere in the grid, so it was put above it.", size_text(size)));
    }
}

} // namespace

MapSelection select_cells(const TileMap& map, const MapChoices& choices) {
    MapSelection selection{
        .result = {.warnings = import_notes(map.warnings), .remarks = import_notes(map.remarks)}};
    selection.level = &chosen_level(map, choices);
    selection.layer = &chosen_layer(map, *selection.level, choices, selection.result);
    selection.solid = solid_values(map, *selection.layer, choices, selection.result);
    return selection;
}

Imported build_scene(const TileMap& map, const MapChoices& choices) {
    return build_scene(map, choices, select_cells(map, choices));
}

Imported build_scene(const TileMap& map, const MapChoices& choices, const MapSelection& selection) {
    const MapLevel& level = *selection.level;
    const MapLayer& layer = *selection.layer;
    const std::vector<bool>& solid = selection.solid;
    Imported result = selection.result;
    result.level = level.name;
    result.layer = layer.name;

    const TileSize tile = choices.tile.value_or(layer.tile.value_or(usual_grid_tile));
    if (!choices.tile && !layer.tile) {
        result.remarks.emplace_back(fmt::format("Took tiles to be {} px.", size_text(tile)),
                                    "--tile changes that");
    }
    result.scene.title = level.name.empty() ? map.title : printable(level.name);
    result.scene.grid = solid_grid(layer, solid, tile);
    warn_of_losses(map, level, layer, solid, result);
    place_box(choices.box.value_or(tile), result);
    return result;
}

} // namespace tileprobe

#pragma once

// A map as its file has it, before anyone has said what is solid. It is the same for every format.

#include "core/model/cells.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tileprobe {

enum class MapFormat : std::uint8_t { tiled, ldtk, grid };

/// One of the different things that the cells of a layer hold.
struct MapValue {
    std::string value; ///< A tile's global id, an IntGrid value, or a grid's text. Empty for a blank cell.
    std::string name;  ///< A tile's class or an IntGrid value's identifier, if it has one.
    std::size_t count = 0;
    std::vector<std::string> properties; ///< Those that are true for this tile.
    bool has_own_shape = false;          ///< Its collision shape is not the whole cell.
};

/// A rectangle of cells, row by row. Each is an index into its layer's values.
struct MapPatch {
    CellRange range;
    std::vector<std::uint32_t> cells;
};

struct MapLayer {
    std::string name;             ///< Unique in its level: "group/name", with "#2" after a repeat.
    std::optional<TileSize> tile; ///< A plain grid has none.
    Vec2 offset;                  ///< In pixels.
    CellRange range;
    std::vector<MapValue> values; ///< Numbers in rising order, then text.
    std::vector<MapPatch> patches;
};

struct MapLevel {
    std::string name; ///< Unique in its map: "world/name" if there are several worlds. Only LDtk has names.
    Vec2 position;    ///< In its world, in pixels.
    std::vector<MapLayer> layers;
    std::string problem; ///< Why its file could not be read, if so. The other levels can still be used.
};

struct TileMap {
    MapFormat format = MapFormat::grid;
    std::string title;
    std::vector<MapLevel> levels;        ///< At least one.
    std::vector<std::string> properties; ///< Every property that some tile has, sorted.
    std::string tileset_problem;         ///< Why a tileset could not be read, if so.
    std::vector<std::string> warnings;
    std::vector<std::string> remarks;
    std::vector<std::filesystem::path> other_files; ///< The tilesets and levels that were read with it.
};

} // namespace tileprobe

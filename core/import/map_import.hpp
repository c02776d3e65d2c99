#pragma once

// From a map to a scene, in two steps: open the map once, then build from it as often as the choices change.
// docs/importing.md describes the formats. Every failure is an InputError.

#include "core/import/imported.hpp"
#include "core/import/tile_map.hpp"
#include "core/io/bytes/files.hpp"

namespace tileprobe {

/// False in a build without TILEPROBE_IMPORT_AND_SCRIPTS, which refuses Tiled maps and scripts.
bool can_import();

enum class FileKind : std::uint8_t { scene, map, recording, script };

/// What a file is meant to be, so that the right reader gets it. That reader may still refuse it.
FileKind file_kind(const Path& name, std::string_view bytes);

/// Errors name the file.
TileMap open_map(const Path& path);
/// The same, for a file that has been read already.
TileMap open_map(const Path& path, std::string bytes);
/// A map's bytes, or pasted text. `path` gives the title, and the folder of external tilesets and levels.
TileMap parse_map(std::string bytes, const Path& path = {});

/// Whatever is left out is guessed, with a remark, or refused with a list of the choices.
struct MapChoices {
    std::optional<std::string> level;
    std::optional<std::string> layer;
    /// The solid values, by value or name. With neither this nor `property`, all that is not empty is solid.
    std::optional<std::vector<std::string>> solid;
    std::optional<std::string> property; ///< Tiles for which it is true are solid, besides any in `solid`.
    std::optional<std::string> empty;
    std::optional<TileSize> tile;
    std::optional<Vec2> box;
};

/// The only layer, or the only one that is named for collision. Null if the user must choose.
const MapLayer* obvious_layer(const MapLevel& level);

/// The first half of building a scene: the layer that the choices mean, and which of its values are solid.
struct MapSelection {
    const MapLevel* level = nullptr;
    const MapLayer* layer = nullptr;
    std::vector<bool> solid;
    Imported result; ///< What has been guessed so far.
};

/// It points into `map`.
MapSelection select_cells(const TileMap& map, const MapChoices& choices);
Imported build_scene(const TileMap& map, const MapChoices& choices, const MapSelection& selection);
Imported build_scene(const TileMap& map, const MapChoices& choices = {});

} // namespace tileprobe

#pragma once

// The reader of each map format, and what they share.

#include "core/import/tile_map.hpp"
#include "core/io/bytes/files.hpp"
#include "core/io/bytes/json_reader.hpp"
#include "core/model/limits.hpp"

namespace tileprobe {

/// How many JSON values or XML elements a map may have: enough for a layer of 4096 × 4096 as a plain list.
inline constexpr std::size_t map_items_limit = 20'000'000;

/// Everything that one map brings in, which together must stay within limits::file_bytes.
class MapSource {
public:
    explicit MapSource(Path folder) : folder_(std::move(folder)) {}

    /// The text of a file that the map refers to.
    std::string read(std::string_view relative_path);
    /// Accounts for a rectangle of cells before it is allocated.
    CellRange claim(Cell first, Pair<int> size);

    const std::vector<Path>& files_read() const { return files_read_; }

private:
    Path folder_;
    std::vector<Path> files_read_;
    std::size_t bytes_read_ = 0;
    std::size_t cells_claimed_ = 0;
};

Json parse_map_json(std::string_view text);

/// A layer whose `patches` hold the file's own numbers, which become its values.
MapLayer numbered_layer(std::vector<MapPatch> patches);
/// Counts the layer's values and sorts them. Those that no cell holds are dropped.
void tally_values(MapLayer& layer);

TileMap read_tiled_xml(std::string_view text, MapSource& source);
TileMap read_tiled_json(const JsonField& root, MapSource& source);
TileMap read_ldtk(const JsonField& root, MapSource& source);

} // namespace tileprobe

#pragma once

#include "core/analysis/search/failure_map.hpp"
#include "core/io/report/text_table.hpp"

namespace tileprobe {

/// What was mapped, and the legend with its counts and shares.
std::string map_text(const MapSpec& spec, const MapCounts& counts, TextStyle style);
/// The same as one line of JSON.
std::string map_json(const FailureMap& map, const MapCounts& counts);
enum class MapInk : std::uint8_t { opaque, over_grid };

/// One pixel a sample.
std::string map_png(const MapPicture& picture, MapInk ink = MapInk::opaque);

} // namespace tileprobe

#pragma once

#include "core/import/godot/project.hpp"

namespace tileprobe {

/// The outlines of a Shape2D resource. Throws InputError for one that has no end, or cannot be read.
Outlines godot_shape(const GodotResource& shape);

/// The layers of a TileMap or a TileMapLayer that have cells and collide. What is lost goes to `warnings`.
std::vector<MapLayer> godot_tile_layers(const std::string& path, const GodotNode& node, GodotProject& project,
                                        MapSource& source, std::vector<std::string>& warnings);

/// A one-way shape blocks along its own y, and only one that blocks a fall has a counterpart here.
inline bool blocks_a_fall(const Affine& place) {
    return place.y.y > std::abs(place.y.x);
}

} // namespace tileprobe

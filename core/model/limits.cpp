#include "core/model/limits.hpp"

#include "core/model/error.hpp"

namespace tileprobe {

Vec2 move_limit(TileSize tile) {
    return tile * limits::move_tiles;
}

Vec2 box_limit(TileSize tile) {
    return tile * limits::box_tiles;
}

bool within_world(Vec2 position) {
    return std::abs(position.x) <= limits::coordinate && std::abs(position.y) <= limits::coordinate;
}

Vec2 held_in_world(Vec2 position) {
    constexpr Vec2 far{limits::coordinate, limits::coordinate};
    return clamp(position, far * -1.0, far);
}

void require_box_side(std::string_view field, double value, int tile) {
    if (const int limit = tile * limits::box_tiles; !(value > 0 && value <= limit)) {
        throw InputError("{} is {}, but it must be above 0 and at most {} ({} tiles)", field, value, limit,
                         limits::box_tiles);
    }
}

void require_speed(std::string_view field, double value, int tile) {
    require_range(field, value, -tile * limits::move_tiles, tile * limits::move_tiles, "128 tiles a frame");
}

void require_coordinate(std::string_view field, double value) {
    require_range(field, value, -limits::coordinate, limits::coordinate);
}

void require_tile_size(TileSize tile) {
    require_range("tile width", tile.x, 1, limits::tile);
    require_range("tile height", tile.y, 1, limits::tile);
}

void require_tolerance(double tolerance) {
    require_range("tolerance", tolerance, limits::least_tolerance, limits::tolerance);
}

} // namespace tileprobe

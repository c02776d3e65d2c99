#pragma once

// Where a box fits.

#include "core/model/grid.hpp"

namespace tileprobe {

/// How far the search for a free position looks: twice the tile's longer side.
inline double depth_cap(TileSize tile) {
    return 2.0 * std::max(tile.x, tile.y);
}

/// The free position nearest to `box` by max(|Δx|, |Δy|), if there is one within the cap.
/// Ties go to the least |Δx| + |Δy|, then the highest, then the leftmost.
std::optional<Vec2> nearest_free(const Grid& grid, const Box& box);

/// `size`, but a side that is less than `slack` above a whole number of tiles becomes that number of tiles.
Vec2 forgiven_size(Vec2 size, TileSize tile, double slack);

/// Whether `box`, free where it is and at `to`, can get there without leaving the rectangle that the two
/// span.
bool has_free_path(const Grid& grid, const Box& box, Vec2 to);

} // namespace tileprobe

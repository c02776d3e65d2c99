#pragma once

// What the cases of a hunt have besides whole tiles.

#include "core/analysis/search/random.hpp"
#include "core/model/grid.hpp"

namespace tileprobe {

struct Features {
    bool one_way = false;
    bool slopes = false; ///< And half tiles.
    bool bodies = false;
};

/// From "one-way,slopes,bodies", or any of them. Throws InputError for another word.
Features parse_features(std::string_view list);

/// Turns some solid cells into other kinds, and adds bodies that move at up to `speed`. The box stays free.
void furnish(Grid& grid, const Box& box, Features features, Vec2 speed, Random& random);

/// Where a free box comes to rest if it is moved a few tiles, mostly down.
Vec2 leaning_start(const Grid& grid, Box box, Random& random);

} // namespace tileprobe

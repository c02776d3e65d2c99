#pragma once

// Finding in a map what the user chose, and listing what they could have chosen.

#include "core/import/map_import.hpp"
#include "core/model/text.hpp"

namespace tileprobe {

const MapLevel& chosen_level(const TileMap& map, const MapChoices& choices);
const MapLayer& chosen_layer(const TileMap& map, const MapLevel& level, const MapChoices& choices,
                             Imported& result);

template <class Items, class Name>
std::string quoted_list(const Items& items, Name name_of) {
    constexpr std::size_t most = 40;
    std::string text;
    for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
        text += (index == 0 ? "" : ", ") + quote(name_of(items[index]));
    }
    return items.size() > most ? fmt::format("{} and {} more", text, items.size() - most) : text;
}

/// For each of the layer's values, whether it is solid. What was guessed goes to `result`.
std::vector<bool> solid_values(const TileMap& map, const MapLayer& layer, const MapChoices& choices,
                               Imported& result);

} // namespace tileprobe

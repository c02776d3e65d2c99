// Which of a layer's values are solid.

#include "core/import/choices.hpp"
#include "core/import/text/text_rows.hpp"
#include "core/model/error.hpp"

#include <unordered_map>

namespace tileprobe {
namespace {

/// The value that stands for an empty cell unless the user says otherwise.
std::string usual_empty_value(const TileMap& map, const MapLayer& layer) {
    if (map.format != MapFormat::grid) {
        return "0";
    }
    // -1 comes before 0, which is a tile in Tiled's CSV export.
    for (const std::string_view usual : {"-1", ".", "0", "false", "", "-", "_"}) {
        if (std::any_of(layer.values.begin(), layer.values.end(),
                        [&](const MapValue& each) { return each.value == usual; })) {
            return std::string(usual);
        }
    }
    return "0";
}

std::string value_list(const MapLayer& layer) {
    return quoted_list(layer.values, [](const MapValue& each) {
        return each.name.empty() ? each.value : fmt::format("{} ({})", each.value, each.name);
    });
}

/// Marks the values that `wanted` stand for, by value or by name. Returns those that stand for none.
std::vector<std::string> mark_values(const MapLayer& layer, const std::vector<std::string>& wanted,
                                     bool is_solid, std::vector<bool>& solid) {
    std::unordered_multimap<std::string, std::size_t> by_value;
    std::unordered_multimap<std::string, std::size_t> by_name;
    for (std::size_t index = 0; index < solid.size(); ++index) {
        by_value.emplace(layer.values[index].value, index);
        if (!layer.values[index].name.empty()) {
            by_name.emplace(lower_case(layer.values[index].name), index);
        }
    }
    const auto mark = [&](auto matches) {
        std::for_each(matches.first, matches.second,
                      [&](const auto& match) { solid[match.second] = is_solid; });
        return matches.first != matches.second;
    };

    std::vector<std::string> absent;
    for (const std::string& text : wanted) {
        const std::string value = cell_value(text);
        const bool is_value = mark(by_value.equal_range(value));
        if (!mark(by_name.equal_range(lower_case(value))) && !is_value) {
            absent.push_back(text);
        }
    }
    return absent;
}

void mark_listed(const MapLayer& layer, const std::vector<std::string>& listed, std::vector<bool>& solid,
                 Imported& result) {
    const std::vector<std::string> absent = mark_values(layer, listed, true, solid);
    if (absent.empty()) {
        return;
    }
    const std::string names = quoted_list(absent, [](const std::string& name) { return name; });
    if (absent.size() == listed.size()) {
        throw InputError("no cell holds {}; the values are {}", names, value_list(layer));
    }
    result.warnings.emplace_back(fmt::format("No cell holds {}.", names));
}

void mark_property(const TileMap& map, const MapLayer& layer, const std::string& property,
                   std::vector<bool>& solid) {
    const auto is_in = [&](const std::vector<std::string>& names) {
        return std::find(names.begin(), names.end(), property) != names.end();
    };
    if (!map.tileset_problem.empty()) {
        throw InputError("choosing by property needs every tileset: {}", map.tileset_problem);
    }
    if (map.properties.empty()) {
        throw InputError("no tile has the property {}, or any other; choose by value instead",
                         quote(property));
    }
    if (!is_in(map.properties)) {
        throw InputError("no tile has the property {}; choose one of {}", quote(property),
                         quoted_list(map.properties, [](const std::string& name) { return name; }));
    }
    for (std::size_t index = 0; index < solid.size(); ++index) {
        solid[index] = solid[index] || is_in(layer.values[index].properties);
    }
}

/// Everything is solid but blanks and the format's own empty value. A plain grid has none, so it is guessed.
void mark_all_filled(const TileMap& map, const MapLayer& layer, const MapChoices& choices,
                     std::vector<bool>& solid, Imported& result) {
    solid.assign(solid.size(), true);
    mark_values(layer, {""}, false, solid);
    if (map.format == MapFormat::grid && choices.empty) {
        return;
    }
    const std::string empty = usual_empty_value(map, layer);
    mark_values(layer, {empty}, false, solid);
    if (map.format == MapFormat::grid) {
        result.remarks.emplace_back(
            fmt::format("Took {} as empty and all else as solid.", empty.empty() ? "blanks" : quote(empty)),
            "--empty or --solid changes that");
    } else if (map.format == MapFormat::ldtk && std::count(solid.begin(), solid.end(), true) > 1) {
        result.remarks.emplace_back("Took every value but 0 as solid.",
                                    "--solid chooses among " + value_list(layer));
    }
}

} // namespace

std::vector<bool> solid_values(const TileMap& map, const MapLayer& layer, const MapChoices& choices,
                               Imported& result) {
    std::vector<bool> solid(layer.values.size());
    if (choices.solid) {
        mark_listed(layer, *choices.solid, solid, result);
    }
    if (choices.property) {
        mark_property(map, layer, *choices.property, solid);
    }
    if (!choices.solid && !choices.property) {
        mark_all_filled(map, layer, choices, solid, result);
    }
    if (choices.empty && !mark_values(layer, {*choices.empty}, false, solid).empty()) {
        result.warnings.emplace_back(fmt::format("No cell holds the empty value {}; the values are {}.",
                                                 quote(*choices.empty), value_list(layer)));
    }
    return solid;
}

} // namespace tileprobe

#include "core/import/choices.hpp"

#include "core/model/error.hpp"

namespace tileprobe {
namespace {

/// `name` without its group or world.
std::string_view last_part(std::string_view name) {
    return name.substr(name.rfind('/') + 1);
}

template <class Named>
std::string name_list(const std::vector<Named>& items) {
    return quoted_list(items, [](const Named& item) { return item.name; });
}

/// By its whole name, or else by the last part of it in any letter case.
template <class Named>
const Named& find_named(const std::vector<Named>& items, std::string_view noun, const std::string& wanted) {
    std::vector<const Named*> near;
    for (const Named& item : items) {
        if (item.name == wanted) {
            return item;
        }
        if (lower_case(last_part(item.name)) == lower_case(wanted)) {
            near.push_back(&item);
        }
    }
    if (near.size() > 1) {
        throw InputError("more than one {} is called {}; choose one of {}", noun, quote(wanted),
                         quoted_list(near, [](const Named* item) { return item->name; }));
    }
    if (near.empty()) {
        throw InputError("there is no {} {}; choose one of {}", noun, quote(wanted), name_list(items));
    }
    return *near.front();
}

bool is_named_for_collision(const MapLayer& layer, const std::vector<std::string_view>& stems) {
    const std::string name = lower_case(last_part(layer.name));
    const auto has = [&](std::string_view part) { return name.find(part) != std::string::npos; };
    const std::array<std::string_view, 9> denials{"non", "no ",  "no_",  "no-",  "nocol",
                                                  "not", "back", "deco", "paper"};
    return std::any_of(stems.begin(), stems.end(), has) && std::none_of(denials.begin(), denials.end(), has);
}

} // namespace

const MapLevel& chosen_level(const TileMap& map, const MapChoices& choices) {
    const bool is_given = choices.level && !choices.level->empty();
    if (is_given && map.format != MapFormat::ldtk) {
        throw InputError("the level {} was asked for, but only LDtk projects have levels",
                         quote(*choices.level));
    }
    if (!is_given && map.levels.size() > 1) {
        throw InputError("there are {} levels; choose one with --level: {}", map.levels.size(),
                         name_list(map.levels));
    }
    const MapLevel& level = is_given ? find_named(map.levels, "level", *choices.level) : map.levels.front();
    if (!level.problem.empty()) {
        throw InputError("level {}: {}", quote(level.name), level.problem);
    }
    return level;
}

const MapLayer& chosen_layer(const TileMap& map, const MapLevel& level, const MapChoices& choices,
                             Imported& result) {
    if (level.layers.empty()) {
        throw InputError("there is no {} layer", map.format == MapFormat::ldtk ? "IntGrid" : "tile");
    }
    if (choices.layer && !choices.layer->empty()) {
        if (map.format == MapFormat::grid) {
            throw InputError("the layer {} was asked for, but a plain grid has none", quote(*choices.layer));
        }
        return find_named(level.layers, "layer", *choices.layer);
    }
    const MapLayer* layer = obvious_layer(level);
    if (layer == nullptr) {
        throw InputError("there are {} layers; choose one with --layer: {}", level.layers.size(),
                         name_list(level.layers));
    }
    if (level.layers.size() > 1) {
        result.remarks.emplace_back(fmt::format("Took the layer {} for its name. The layers are {}.",
                                                quote(layer->name), name_list(level.layers)));
    }
    return *layer;
}

const MapLayer* obvious_layer(const MapLevel& level) {
    if (level.layers.size() == 1) {
        return &level.layers.front();
    }
    const std::vector<std::vector<std::string_view>> clearest_first{{"collision", "collide"},
                                                                    {"solid", "wall", "obstacle"}};
    for (const std::vector<std::string_view>& stems : clearest_first) {
        const auto is_named = [&](const MapLayer& layer) { return is_named_for_collision(layer, stems); };
        if (const auto count = std::count_if(level.layers.begin(), level.layers.end(), is_named); count > 0) {
            return count == 1 ? &*std::find_if(level.layers.begin(), level.layers.end(), is_named) : nullptr;
        }
    }
    return nullptr;
}

} // namespace tileprobe

#include "core/import/meanings.hpp"

#include "core/model/text.hpp"

namespace tileprobe {
namespace {

bool has_any(std::string_view text, std::string_view parts) {
    const std::vector<std::string_view> list = split(parts, '|');
    return std::any_of(list.begin(), list.end(),
                       [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

bool is_any(std::string_view word, std::string_view words) {
    const std::vector<std::string_view> list = split(words, ' ');
    return std::any_of(list.begin(), list.end(), [&](std::string_view each) {
        return word == each || (word.ends_with('s') && word.substr(0, word.size() - 1) == each);
    });
}

} // namespace

Says name_says(std::string_view name) {
    std::string word = lower_case(name.substr(name.find_last_of(":./") + 1));
    std::erase_if(word, [](char letter) { return letter < 'a' || letter > 'z'; });
    if (has_any(word, "oneway|jumpthr|semisolid") && !word.starts_with("no")) {
        return Says::one_way;
    }
    word.erase(0, word.starts_with("is") ? 2 : word.starts_with("has") ? 3 : 0);
    if (is_any(word, "solid collide collision collidable collider wall block blocked blocking blocker "
                     "obstacle impassable")) {
        return Says::solid;
    }
    if (is_any(word, "ground floor platform terrain dirt stone rock brick ice slope ceiling")) {
        return Says::ground;
    }
    return is_any(word, "ladder water lava spike hazard coin pickup spawn spawnpoint trigger checkpoint exit "
                        "sensor decoration background air empty")
               ? Says::no_obstacle
               : Says::nothing;
}

bool any_says(const std::vector<std::string>& names, Says what) {
    return std::any_of(names.begin(), names.end(),
                       [&](const std::string& name) { return name_says(name) == what; });
}

int collision_rank(std::string_view layer_name) {
    const std::string name = lower_case(last_part(layer_name));
    if (has_any(name, "non|no |no_|no-|nocol|not|back|deco|paper")) {
        return 0;
    }
    return has_any(name, "collision|collide") ? 2 : has_any(name, "solid|wall|obstacle") ? 1 : 0;
}

bool names_other_use(std::string_view layer_name) {
    const std::string name = lower_case(last_part(layer_name));
    return has_any(name, "bg|shadow|visual|enem|npc|bullet|camera") && !has_any(name, "player| and |&|+");
}

bool says_passable(const std::string& property) {
    return name_says(property) == Says::no_obstacle && has_any(lower_case(property), ":|ladder|water|sensor");
}

} // namespace tileprobe

#include "core/io/lanes.hpp"

#include "core/model/error.hpp"

namespace tileprobe {

bool is_script_name(std::string_view lane) {
    return lane.ends_with(".lua");
}

Lane open_lane(std::string_view name, const Path& /*folder*/) {
    return Lane(name);
}

std::vector<Lane> open_lanes(const std::vector<std::string>& names, const Path& folder) {
    std::vector<Lane> lanes;
    lanes.reserve(names.size());
    for (const std::string& name : names) {
        lanes.push_back(
            within(fmt::format("lanes[{}]", lanes.size()), [&] { return open_lane(name, folder); }));
    }
    return lanes;
}

} // namespace tileprobe

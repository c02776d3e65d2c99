#include "core/lanes/lanes.hpp"

#include "core/io/bytes/encoding.hpp"
#include "core/io/bytes/regular_file.hpp"
#include "core/lanes/lua/script.hpp"
#include "core/model/error.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

/// Links are resolved, because ".." in a linked folder leads to the parent of the link's target.
Path real_folder(const Path& folder) {
    std::error_code unreachable;
    const Path absolute = std::filesystem::absolute(folder.empty() ? "." : folder, unreachable);
    const Path real = std::filesystem::weakly_canonical(absolute, unreachable);
    return unreachable ? absolute.lexically_normal() : real;
}

std::string read_script(const Path& path) {
    // The listing shows whatever is read, so a link called x.lua must not lead to some other kind of file.
    std::error_code missing;
    const Path target = std::filesystem::canonical(path, missing);
    if (!missing && !is_script_name(path_text(target))) {
        throw InputError("{}: it is a link to a file whose name does not end in .lua", shown(path));
    }
    std::string bytes = read_regular_file(path, limits::script_bytes);
    return within(shown(path), [&] { return to_utf8(std::move(bytes)); });
}

} // namespace

Path lane_file(std::string_view name, const Path& folder) {
    return is_script_name(name) ? folder / to_path(name) : Path();
}

Lane open_lane(std::string_view name, const Path& folder) {
    const Path path = lane_file(name, folder);
    if (path.empty()) {
        return Lane(name);
    }
    const std::string source = read_script(path);
    return {std::string(name), shown(path.filename()), make_script(path_text(path.filename()), source)};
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

void rebase_scripts(std::vector<std::string>& lanes, const Path& from, const Path& to) {
    const Path target = real_folder(to);
    if (real_folder(from) == target) {
        return;
    }
    for (std::string& lane : lanes) {
        if (!is_script_name(lane) || to_path(lane).is_absolute()) {
            continue;
        }
        const Path given = from / to_path(lane);
        const Path script = real_folder(given.parent_path()) / given.filename();
        const Path relative = script.lexically_relative(target); // Empty if it is on another drive.
        const std::u8string text = (relative.empty() ? script : relative).generic_u8string();
        lane.assign(text.begin(), text.end());
    }
}

} // namespace tileprobe

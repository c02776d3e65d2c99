#include "app/scene_input.hpp"

#include "core/analysis/run.hpp"
#include "core/io/course.hpp"
#include "core/io/lanes.hpp"
#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

LoadedScene read_argument(const std::string& file) {
    if (file == "-") {
        std::string bytes = read_standard_input();
        return within("standard input", [&] { return parse_scene(std::move(bytes)); });
    }
    if (file.starts_with(lesson_prefix)) {
        return load_lesson(std::string_view(file).substr(lesson_prefix.size()));
    }
    return load_scene(to_path(file));
}

} // namespace

LoadedScene load_argument(const std::string& file, Console& console) {
    LoadedScene loaded = read_argument(file);
    for (const std::string& warning : loaded.warnings) {
        console.warning(warning);
    }
    return loaded;
}

void LaneArguments::declare(Arguments& arguments) {
    arguments.add(
        {"-a,--lane", "LANE", "Run this lane in place of the scene's; may be repeated. See `tileprobe list`"},
        names_);
}

std::vector<Lane> LaneArguments::open() const {
    require_range("the number of lanes given with -a", static_cast<double>(names_.size()), 0, limits::lanes);
    std::vector<Lane> lanes;
    lanes.reserve(names_.size());
    for (const std::string& name : names_) {
        lanes.push_back(within("-a", [&] { return open_lane(name, {}); }));
    }
    return lanes;
}

SceneInput LaneArguments::load(const std::string& file, Console& console) const {
    SceneInput input{.lanes = open()};
    input.scene = load_argument(file, console).scene;
    within(file == "-" ? "standard input" : printable(file), [&] {
        if (names_.empty()) {
            input.lanes = open_lanes(input.scene.lanes, to_path(file).parent_path());
        } else {
            input.scene.lanes = names_;
        }
        require_playable(input.scene, input.lanes);
    });
    return input;
}

void require_frame(int frame, const Scene& scene) {
    if (frame > scene.frame_count()) {
        throw InputError("--frame is {}, but the scene has {}", frame, counted(scene.frame_count(), "frame"));
    }
}

} // namespace tileprobe

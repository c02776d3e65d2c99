#include "app/commands/commands.hpp"
#include "app/job_runner.hpp"
#include "app/scene_input.hpp"
#include "core/analysis/search/shrink.hpp"
#include "core/io/report/hunt_output.hpp"
#include "core/lanes/lanes.hpp"
#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

#include <limits>

namespace tileprobe {
namespace {

class HuntCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add({"FILE", "", std::string(file_help) + ". Without one, small grids are generated"},
                      file_);
        lanes_.declare(arguments);
        arguments.add({"--against", "LANE", "Search for a difference from this lane"}, against_);
        arguments.add({"--kind", "KIND", "Search for this kind of fault; by default any but out-of-bounds"},
                      kind_);
        arguments.add({"--with", "LIST", "Give generated grids any of one-way,slopes,bodies"}, with_);
        arguments.add_switch("--whole-pixels", "Start on whole pixels, and allow for rounding to them",
                             whole_pixels_);
        arguments.add({"--box", "WxH", "The size of the box"}, box_, 'x');
        arguments.add({"--tile", "WxH", "The size of a tile"}, tile_, 1, limits::tile);
        arguments.add({"--speed", "MAX", "The most px a frame on each axis; by default a few tiles"}, speed_,
                      0, limits::move_tiles * limits::tile);
        arguments.add({"--cases", "N", fmt::format("How many cases to try; by default {}", HuntSpec{}.cases)},
                      cases_, 1, 1'000'000'000'000);
        arguments.add({"--seed", "N", "Which cases to try; by default 1"}, seed_, 0,
                      std::numeric_limits<std::int64_t>::max());
        arguments.add({"-o,--output", "OUT.json", "Write the shrunk scene here"}, output_);
        runner_.declare(arguments);
        arguments.add_switch("--json", "Print the result as JSON", json_);
    }

    ExitStatus run(Console& console) override {
        lanes_.protect(output_);
        refuse_overwriting(against_, output_);
        Hunt hunt(make_spec(console));
        runner_.finish(hunt, "Hunting", console);
        std::optional<Counterexample> example = hunt.found();
        if (example) {
            Shrink shrink(*example, hunt.shrink_rules());
            runner_.finish(shrink, "Shrinking", console);
            example = shrink.best();
            example->scene.lanes = names_from_working_folder(example->scene.lanes);
        }
        console.out() << (json_ ? hunt_json(hunt, example) : hunt_text(hunt, example, console.style()));
        if (!example) {
            return ExitStatus::fine;
        }
        deliver(example->scene, console);
        return ExitStatus::found;
    }

private:
    HuntSpec make_spec(Console& console) const {
        HuntSpec spec;
        if (file_) {
            const SceneInput input = lanes_.load(*file_, console, output_);
            spec.lanes = input.lanes;
            spec.rules = rules_of(input.scene);
        } else {
            spec.lanes = lanes_.names().empty() ? open_lanes(SceneSettings{}.lanes) : lanes_.open();
        }
        if (steerable_lanes(spec.lanes).size() < spec.lanes.size()) {
            console.remark("The lane \"recorded\" is left out, as it cannot be tried on other moves.");
        }
        if (against_) {
            spec.against = within("--against", [&] { return open_lane(*against_, {}); });
        }
        if (kind_) {
            spec.kind = within("--kind", [&] { return parse_kind(*kind_); });
        }
        if (with_ && file_) {
            throw InputError("--with is for generated grids, but the hunt has the map of {}", quote(*file_));
        }
        if (with_) {
            spec.rules.features = within("--with", [&] { return parse_features(*with_); });
        }
        spec.rules.conventions.whole_pixels = spec.rules.conventions.whole_pixels || whole_pixels_;
        spec.rules.box = box_ ? box_ : spec.rules.box;
        spec.rules.tile = tile_;
        spec.rules.speed = speed_;
        spec.rules.seed = seed_ ? static_cast<std::uint64_t>(*seed_) : spec.rules.seed;
        spec.cases = cases_.value_or(spec.cases);
        return spec;
    }

    /// The file's own scripts are relative to the file, and those of -a and --against to the working folder.
    std::vector<std::string> names_from_working_folder(const std::vector<std::string>& given) const {
        std::vector<std::string> names = given;
        if (file_ && lanes_.names().empty()) {
            rebase_scripts(names, to_path(*file_).parent_path(), {});
        }
        if (against_) {
            names.back() = given.back();
        }
        return names;
    }

    void deliver(Scene scene, Console& console) const {
        if (output_) {
            const Path path = to_path(*output_);
            rebase_scripts(scene.lanes, {}, path.parent_path());
            write_file(path, scene_text(scene));
            console.remark(fmt::format("Wrote {}.", shown(path)));
        } else if (!json_) {
            console.out() << '\n' << scene_text(scene);
        }
    }

    std::optional<std::string> file_;
    LaneArguments lanes_;
    std::optional<std::string> against_;
    std::optional<std::string> kind_;
    std::optional<std::string> with_;
    bool whole_pixels_ = false;
    std::optional<Vec2> box_;
    std::optional<TileSize> tile_;
    std::optional<double> speed_;
    std::optional<std::int64_t> cases_;
    std::optional<std::int64_t> seed_;
    std::optional<std::string> output_;
    JobRunner runner_;
    bool json_ = false;
};

} // namespace

CommandEntry hunt_command() {
    return {"hunt", "Search for a fault, and shrink it to a small scene", std::make_unique<HuntCommand>()};
}

} // namespace tileprobe

#include "app/commands/commands.hpp"
#include "app/scene_input.hpp"
#include "core/io/report/check_text.hpp"
#include "core/io/report/run_json.hpp"
#include "core/model/error.hpp"

namespace tileprobe {
namespace {

class CheckCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add({"FILE", "", std::string(file_help) + "; several give a table", true}, files_);
        lanes_.declare(arguments);
        arguments.add_switch("--json", "Print one line of JSON for each file", json_);
    }

    ExitStatus run(Console& console) override {
        lanes_.open(); // A bad -a is one error, not one for each file.
        ExitStatus status = ExitStatus::fine;
        for (const std::string& file : files_) {
            try {
                status = std::max(status, check(file, console));
            } catch (const InputError& error) {
                console.error(error.what());
                status = ExitStatus::bad_input;
            }
        }
        if (table_) {
            console.out() << table_->text(console.style());
        }
        return status;
    }

private:
    ExitStatus check(const std::string& file, Console& console) {
        const SceneInput input = lanes_.load(file, console);
        Run run(input.scene, input.lanes);
        run.finish();
        if (json_) {
            write_check_json(console.out(), run, file);
        } else if (files_.size() == 1) {
            console.out() << check_text(run, console.style());
        } else {
            (table_ ? *table_ : table_.emplace()).add(file, run);
        }
        // A lane that could not go on has not passed.
        const bool stopped = std::any_of(run.lanes().begin(), run.lanes().end(),
                                         [](const LaneRun& lane) { return lane.stop.has_value(); });
        return run.has_fault() || stopped ? ExitStatus::found : ExitStatus::fine;
    }

    std::vector<std::string> files_;
    LaneArguments lanes_;
    bool json_ = false;
    std::optional<CheckTable> table_;
};

} // namespace

CommandEntry check_command() {
    return {"check", "Judge every frame, and list faults and their cures", std::make_unique<CheckCommand>()};
}

} // namespace tileprobe

#include "app/commands/commands.hpp"
#include "app/judging.hpp"
#include "app/scene_input.hpp"
#include "core/io/report/problem_text.hpp"
#include "core/io/report/run_json.hpp"
#include "core/io/report/trace_text.hpp"
#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

class TraceCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add({"FILE", "", std::string(file_help), true}, file_);
        arguments.add({"--frame", "N", "Only this frame; frames count from 1"}, frame_, 1, limits::frames);
        lanes_.declare_with_trust(arguments);
        judging_.declare(arguments);
        arguments.add_switch("--json", "Print JSON", json_);
        arguments.add_switch("--markdown", "Print Markdown tables, for a handout", markdown_);
    }

    ExitStatus run(Console& console) override {
        if (json_ && markdown_) {
            throw InputError("give either --json or --markdown, not both");
        }
        SceneInput input = lanes_.load(file_, console);
        judging_.apply(input.scene);
        require_frame(frame_.value_or(0), input.scene);
        Run run(input.scene, input.lanes);
        run.advance(frame_.value_or(run.frame_count()));

        if (json_) {
            write_trace_json(console.out(), run, frame_);
            return ExitStatus::fine;
        }
        if (run.frame_count() == 0) {
            console.remark("the scene has no moves, so there is nothing to trace");
        }
        // Remarks come first: behind a pipe, one made later could land anywhere among the steps.
        for (const LaneRun& lane : run.lanes()) {
            if (const std::string agreement = agreement_text(lane); !agreement.empty()) {
                console.remark(
                    fmt::format("{}: {}{}", printable(lane.lane.name()), agreement,
                                input.scene.lockstep
                                    ? ""
                                    : " Without lockstep, it does not start a frame where the game did."));
            }
            if (lane.stop && lane.stop->frame < frame_.value_or(1)) {
                console.remark(fmt::format("{} stopped in frame {}: {}", printable(lane.lane.name()),
                                           lane.stop->frame, lane.stop->message));
            }
        }
        for (int frame = frame_.value_or(1); frame <= run.frames_done() && console.out(); ++frame) {
            console.out() << (markdown_ ? frame_markdown(run, frame)
                                        : frame_text(run, frame, console.style()));
        }
        return ExitStatus::fine;
    }

private:
    std::string file_;
    std::optional<int> frame_;
    LaneArguments lanes_;
    JudgingArguments judging_;
    bool json_ = false;
    bool markdown_ = false;
};

} // namespace

CommandEntry trace_command() {
    return {"trace", "Print every step and value", std::make_unique<TraceCommand>()};
}

} // namespace tileprobe

#include "app/commands/commands.hpp"
#include "core/algorithms/registry.hpp"
#include "core/io/run_json.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

std::string algorithm_text(const Algorithm& algorithm, TextStyle style) {
    std::string text = fmt::format("{}  {}\n", style(Tone::heading, algorithm.name), algorithm.title);
    for (const std::string& line : wrapped(algorithm.how_it_works, 96)) {
        text += fmt::format("  {}\n", line);
    }
    text += "  It fails when:\n";
    for (const std::string_view failure : algorithm.fails_when) {
        text += fmt::format("    - {}\n", failure);
    }
    TextTable options;
    for (const OptionSpec& spec : algorithm.options) {
        options.add_row(
            {{fmt::format("{}={}", spec.name, values_text(spec)), Tone::value}, {std::string(spec.help)}});
    }
    return text + "  Options, with the default first:\n" + options.aligned(style, "    ");
}

class ListCommand final : public Command {
public:
    void declare(Arguments& arguments) override { arguments.add_switch("--json", "Print JSON", json_); }

    ExitStatus run(Console& console) override {
        if (json_) {
            console.out() << fmt::format(R"({{"version":1,"algorithms":{}}})", algorithms_json()) << '\n';
            return ExitStatus::fine;
        }
        for (const Algorithm& algorithm : algorithms()) {
            console.out() << algorithm_text(algorithm, console.style()) << '\n';
        }
        console.out()
            << "A lane is NAME, NAME:option=value,option=value, recorded, or a path ending in .lua.\n";
        return ExitStatus::fine;
    }

private:
    bool json_ = false;
};

} // namespace

CommandEntry list_command() {
    return {"list", "List the algorithms, their options, and the lessons", std::make_unique<ListCommand>()};
}

} // namespace tileprobe

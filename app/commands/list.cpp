#include "app/commands/commands.hpp"
#include "core/algorithms/registry.hpp"
#include "core/io/bytes/json_writer.hpp"
#include "core/io/report/run_json.hpp"
#include "core/io/scene/course.hpp"
#include "core/model/readable.hpp"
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

std::string course_text(TextStyle style) {
    TextTable table;
    for (const CourseEntry& lesson : course()) {
        table.add_row(
            {{std::to_string(lesson.number), Tone::quiet}, {lesson.name, Tone::value}, {lesson.summary}});
    }
    return fmt::format("{}  In place of a file, give lesson:NAME, lesson:NUMBER or lesson:NAME/PAGE.\n{}",
                       style(Tone::heading, "Lessons"), table.aligned(style, "  "));
}

std::string course_json() {
    JsonOut list = JsonOut::array();
    for (const CourseEntry& lesson : course()) {
        list.push_back({{"number", lesson.number},
                        {"name", lesson.name},
                        {"title", lesson.title},
                        {"summary", lesson.summary},
                        {"pages", lesson.pages}});
    }
    return json_line(list);
}

class ListCommand final : public Command {
public:
    void declare(Arguments& arguments) override { arguments.add_switch("--json", "Print JSON", json_); }

    ExitStatus run(Console& console) override {
        if (json_) {
            console.out() << fmt::format(R"({{"version":1,"algorithms":{},"lessons":{}}})", algorithms_json(),
                                         course_json())
                          << '\n';
            return ExitStatus::fine;
        }
        for (const Algorithm& algorithm : algorithms()) {
            console.out() << algorithm_text(algorithm, console.style()) << '\n';
        }
        console.out() << "A lane is NAME, NAME:option=value,option=value, recorded, a path ending in .lua, "
                         ".py or .js, or exec:COMMAND.\n\n"
                      << course_text(console.style());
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

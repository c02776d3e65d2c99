#include "core/import/map_import.hpp"
#include "core/model/text.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

struct ShownCommand {
    std::string command;
    std::string output;
};

/// Each line that starts with "$ ", and the lines under it, without blanks at their ends.
std::vector<ShownCommand> commands_in(std::string_view text) {
    std::vector<ShownCommand> commands;
    bool is_output = false;
    for (const std::string_view line : split(text, '\n')) {
        is_output = is_output && !line.starts_with("```");
        if (line.starts_with("$ ")) {
            commands.push_back({std::string(line.substr(2))});
            is_output = true;
        } else if (is_output && !line.empty()) {
            commands.back().output += fmt::format("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
        }
    }
    return commands;
}

TEST(Manual, DebugYourGameShowsWhatItsCommandsPrint) {
    if (!can_import()) {
        GTEST_SKIP() << "this build has no Tiled maps and no scripts";
    }
    const std::string python = python_with("pygame");
    if (python.empty()) {
        GTEST_SKIP() << "no Python here has pygame";
    }
    const TempFolder folder;
    std::filesystem::copy(source_path("examples"), folder.path(), std::filesystem::copy_options::recursive);
    const std::vector<ShownCommand> commands = commands_in(read_file(source_path("docs/debug-your-game.md")));
    ASSERT_GT(commands.size(), 5U);

    for (const ShownCommand& shown : commands) {
        // Debian 13's pygame warns that "Your system is avx2 capable" whenever it is imported.
        const ProgramResult result = run_shell(fmt::format(
            "export PYTHONWARNINGS='ignore:Your system is' && "
            "cd{0} && tileprobe() {{ TILEPROBE_PYTHON={1}{2} \"$@\"; }} && python3() {{ {1} \"$@\"; }} && {{ "
            "{3}; }} 2>&1",
            shell_words({folder / "pygame"}), python, shell_words({program_path()}), shown.command));
        EXPECT_EQ(commands_in("$ \n" + result.out).front().output, shown.output) << shown.command;
    }
}

} // namespace
} // namespace tileprobe::test

#include "app/commands/commands.hpp"
#include "app/platform.hpp"

int main(int argc, char** argv) {
    using namespace tileprobe;
    prepare_process();

    std::vector<CommandEntry> commands;
    commands.push_back(editor_command());
    commands.push_back(trace_command());
    commands.push_back(check_command());
    commands.push_back(list_command());
    commands.push_back(export_command());
    commands.push_back(map_command());
    commands.push_back(hunt_command());
    commands.push_back(import_command());
    commands.push_back(code_command());
    commands.push_back(grade_command());
    return static_cast<int>(run_command_line(argc, argv, commands));
}

#pragma once

// What a lane that runs outside the sandbox starts. Nothing here goes through a shell.

#include "core/algorithms/command_name.hpp"
#include "core/algorithms/lane.hpp"
#include "core/io/bytes/files.hpp"

#include <chrono>

namespace tileprobe {

struct Program {
    LaneSource source = LaneSource::command;
    std::vector<std::string> words; ///< The command. For a script, just its interpreter.
    Path script;                    ///< Absolute. Empty for a command.
    Path folder;                    ///< Absolute. The program runs in it.

    /// The command and its folder, as the user is shown them before they say yes.
    std::string text() const;
    /// Those words of the command that name a file.
    std::vector<Path> files() const;
};

/// False in the browser, and in a build without TILEPROBE_IMPORT_AND_SCRIPTS.
bool can_run_programs();

/// What a command prints, if it ends within `patience`. Empty if it does not, or cannot be run.
std::string output_of(const std::vector<std::string>& words, std::chrono::milliseconds patience);

/// What the lane called `name` runs, if it is of that sort. Paths are relative to `folder`. Throws
/// InputError.
std::optional<Program> program_of(std::string_view name, const Path& folder);

} // namespace tileprobe

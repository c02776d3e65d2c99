#pragma once

// Running the real program, through a POSIX shell.

#include "tests/support/temp_folder.hpp"

#include <vector>

namespace tileprobe::test {

struct ProgramResult {
    int status = -1; ///< 128 and up for a signal.
    std::string out;
    std::string err;
};

/// `words` as one shell command, each quoted.
std::string shell_words(const std::vector<std::string>& words);
ProgramResult run_shell(const std::string& command, std::string_view input = {});

bool is_installed(const std::string& program);
/// The path of a Python that can import the module, or nothing.
std::string python_with(const std::string& module);

/// The one that was built, unless TILEPROBE_UNDER_TEST names another.
std::string program_path();
/// Runs tileprobe with no display.
ProgramResult run_program(const std::vector<std::string>& arguments, std::string_view input = {});

} // namespace tileprobe::test

#pragma once

// Running the real program, and a place for its files.

#include "core/io/bytes/files.hpp"

#include <vector>

namespace tileprobe::test {

/// A new folder, with a space and a non-ASCII letter in its name, that is removed with all in it.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const Path& path() const { return path_; }
    /// The path of `name` in the folder, as an argument for the program.
    std::string operator/(std::string_view name) const { return path_text(path_ / to_path(name)); }
    /// Writes a file, with any folders on the way, and returns its path.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    Path path_;
};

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

std::string program_path();
/// Runs tileprobe with no display.
ProgramResult run_program(const std::vector<std::string>& arguments, std::string_view input = {});

} // namespace tileprobe::test

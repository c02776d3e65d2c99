#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tileprobe {

inline constexpr std::string_view command_prefix = "exec:";

/// The name of an `exec:` lane in two parts: the folder that follows any `-C`, and the rest.
struct CommandName {
    /// Throws InputError.
    explicit CommandName(std::string_view name);
    std::string text() const;

    std::string folder = ".";
    std::vector<std::string> words;
};

/// The words as one line, with quotes where they are needed.
std::string command_text(const std::vector<std::string>& words);

} // namespace tileprobe

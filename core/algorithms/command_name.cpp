#include "core/algorithms/command_name.hpp"

#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

/// Spaces part words, and quotes of either sort keep them together. A backslash is no escape, for the sake of
/// Windows paths.
std::vector<std::string> words_of(std::string_view command) {
    std::vector<std::string> words;
    char open_quote = 0;
    bool in_word = false;
    for (const char letter : command) {
        const bool parts = letter == ' ' && open_quote == 0;
        words.resize(words.size() + (parts || in_word ? 0 : 1));
        in_word = !parts;
        if (letter == open_quote || (open_quote == 0 && (letter == '"' || letter == '\''))) {
            open_quote = open_quote == 0 ? letter : '\0';
        } else if (!parts) {
            words.back() += letter;
        }
    }
    if (open_quote != 0) {
        throw InputError("the command {} lacks a closing {}", quote(command), open_quote);
    }
    return words;
}

} // namespace

std::string command_text(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) {
        const bool is_plain = !word.empty() && word.find_first_of(" \"'") == std::string::npos;
        text += text.empty() ? "" : " ";
        text += is_plain ? "" : "\"";
        for (const char letter : word) {
            text += letter == '"' ? R"("'"'")" : std::string(1, letter);
        }
        text += is_plain ? "" : "\"";
    }
    return text;
}

CommandName::CommandName(std::string_view name) {
    const std::string_view command = name.substr(command_prefix.size());
    if (character_count(command) > limits::command_characters || printable(command) != command) {
        throw InputError("the command {} must be printable text of at most {} characters", quote(command),
                         limits::command_characters);
    }
    words = words_of(command);
    if (words.size() >= 2 && words.front() == "-C") {
        folder = words[1];
        words.erase(words.begin(), words.begin() + 2);
    }
    if (words.empty()) {
        throw InputError("expected a command after {}", quote(name));
    }
}

std::string CommandName::text() const {
    return fmt::format("{}{}{}", command_prefix, folder == "." ? "" : command_text({"-C", folder}) + " ",
                       command_text(words));
}

} // namespace tileprobe

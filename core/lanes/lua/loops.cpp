#include "core/lanes/lua/loops.hpp"

#include <cctype>
#include <map>
#include <string>
#include <utility>

namespace tileprobe {
namespace {

struct GotoLabel {
    int line = 0;
    std::size_t depth = 0;
};

/// The length of the `[[…]]` or `[=[…]=]` that `text` starts with, or 0.
std::size_t long_bracket_length(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') {
        return 0;
    }
    const std::string closing = "]" + std::string(second - 1, '=') + "]";
    const std::size_t found = text.find(closing);
    return found == std::string_view::npos ? text.size() : found + closing.size();
}

/// The length of the word, string, comment or single character that `text` starts with.
std::size_t token_length(std::string_view text) {
    if (text.starts_with("--")) {
        const std::size_t bracket = long_bracket_length(text.substr(2));
        return bracket > 0 ? 2 + bracket : text.find('\n');
    }
    std::size_t length = 0;
    if (text[0] == '"' || text[0] == '\'') {
        for (length = 1; length < text.size() && text[length] != text[0];) {
            length += text[length] == '\\' ? 2 : 1;
        }
        return length + 1;
    }
    while (length < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[length])) != 0 || text[length] == '_')) {
        ++length;
    }
    return text.starts_with("::") ? 2 : std::max({length, long_bracket_length(text), std::size_t{1}});
}

} // namespace

std::vector<Span> lua_loops(std::string_view source) {
    std::vector<Span> loops;
    std::vector<int> blocks; // the first line of each open block that is a loop, and 0 for the others
    std::map<std::string_view, GotoLabel> labels; // those of the open blocks
    std::string_view previous;
    int loop_head = 0;
    for (int line = 1; !source.empty();) {
        const std::string_view token = source.substr(0, token_length(source));
        source.remove_prefix(token.size());
        if (token == "for" || token == "while") {
            loop_head = line;
        } else if (token == "do") {
            blocks.push_back(std::exchange(loop_head, 0));
        } else if (token == "repeat" || token == "if" || token == "function") {
            blocks.push_back(token == "repeat" ? line : 0);
        } else if ((token == "end" || token == "until") && !blocks.empty()) {
            if (blocks.back() > 0) {
                loops.push_back({blocks.back(), line});
            }
            blocks.pop_back();
            std::erase_if(labels, [&](const auto& label) { return label.second.depth > blocks.size(); });
        } else if (token == "::") {
            labels[previous] = {line, blocks.size()};
        } else if (previous == "goto" && labels.contains(token)) {
            loops.push_back({labels[token].line, line});
        }
        line += static_cast<int>(std::count(token.begin(), token.end(), '\n'));
        previous = std::isspace(static_cast<unsigned char>(token[0])) != 0 ? previous : token;
    }
    return loops;
}

} // namespace tileprobe

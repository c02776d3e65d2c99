#include "core/lanes/scripts.hpp"

#include "core/algorithms/blocked.hpp"
#include "core/model/text.hpp"

namespace tileprobe {

std::string with_plain_newlines(std::string_view source) {
    std::string text;
    for (std::size_t at = 0; at < source.size(); ++at) {
        const std::string_view two = source.substr(at, 2);
        text += source[at] == '\r' ? '\n' : source[at];
        at += two == "\r\n" || two == "\n\r" ? 1 : 0;
    }
    return text;
}

Listing script_listing(std::string_view source, std::span<const Span> loops) {
    Listing listing;
    for (const std::string_view line : split(source.substr(0, source.find_last_not_of('\n') + 1), '\n')) {
        std::string code;
        for (const char letter : line) {
            code.append(letter == '\t' ? 4 : 1, letter == '\t' ? ' ' : letter);
        }
        listing.push_back({.code = printable(code)});
    }
    for (const Span lines : loops) {
        if (lines.first >= 1 && lines.last <= std::ssize(listing) && !lines.empty()) {
            Loop& loop = listing[lines.first - 1].loop;
            loop = {"pass", std::max(loop.lines, lines.count())};
        }
    }
    return listing;
}

Pair<bool> blocked_axes(const Grid& grid, const Request& request, Vec2 to, Pair<std::optional<bool>> said) {
    // A script that adds up parts of a move can miss by a rounding error without having hit anything.
    constexpr double least_blocking_shortfall = 1e-6;
    const Pair<bool> is_short = seems_blocked(grid, request, to, least_blocking_shortfall);
    return {said.x.value_or(is_short.x) && request.move.x != 0,
            said.y.value_or(is_short.y) && request.move.y != 0};
}

} // namespace tileprobe

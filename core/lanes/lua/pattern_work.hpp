#pragma once

#include <cstdint>
#include <string_view>

namespace tileprobe {

enum class Matches : std::uint8_t { first, all };

/// How many steps Lua's backtracking takes to find the first match of `pattern` in `text` from `start` on, or
/// all of them. Lua's own matcher cannot be stopped, so this goes the same way first, and gives up past
/// `most`.
std::int64_t pattern_work(std::string_view text, std::string_view pattern, std::size_t start, Matches wanted,
                          std::int64_t most);

} // namespace tileprobe

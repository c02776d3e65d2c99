#pragma once

// What scripts have in common, whichever language they are in.

#include "core/algorithms/resolver.hpp"

namespace tileprobe {

/// `source` with every line ending as "\n".
std::string with_plain_newlines(std::string_view source);
/// `source` has plain newlines, and `loops` are the lines that each of its loops spans.
Listing script_listing(std::string_view source, std::span<const Span> loops = {});

/// An axis of which the script did not say whether it was blocked is so if the box ends short on it.
Pair<bool> blocked_axes(const Grid& grid, const Request& request, Vec2 to, Pair<std::optional<bool>> said);

} // namespace tileprobe

#pragma once

// Sentences are written with their numbers whole. These make them easy to read, where they are shown.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tileprobe {

/// `text` with every long decimal rounded to three places and marked with ≈. Offer the whole text as well.
/// Rounding never hides what matters. A number that is a hair off a whole one says so, as in "32 + 4e-15",
/// unless it is a distance. Two numbers that differ keep as many places as it takes to show that.
std::string shorten_numbers(std::string_view text);

/// A number that is close to 0, to one figure: "4e-15".
std::string tiny_text(double value);

/// `text` broken into lines that `fits` accepts: at newlines, and at spaces that are not inside "(4, 3)",
/// "8 px" or "32 + 4e-15". A word that is longer than a line is broken anywhere.
std::vector<std::string> wrapped(std::string_view text, const std::function<bool(std::string_view)>& fits);
/// The same for lines of at most `width` characters, where the words allow.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);

} // namespace tileprobe

#pragma once

#include <string>
#include <string_view>

namespace tileprobe {

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr std::string_view base64url_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Without padding.
std::string to_base64(std::string_view bytes, std::string_view digits);
/// Padding and blanks are passed over. Throws InputError for any other character that is not among `digits`.
std::string from_base64(std::string_view text, std::string_view digits);

} // namespace tileprobe

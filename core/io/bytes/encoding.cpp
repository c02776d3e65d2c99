#include "core/io/bytes/encoding.hpp"

#include "core/model/error.hpp"

#include <array>

namespace tileprobe {
namespace {

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> lead{0x00, 0xC0, 0xE0, 0xF0};
    const unsigned extra = static_cast<unsigned>(code >= 0x80) + static_cast<unsigned>(code >= 0x800) +
                           static_cast<unsigned>(code >= 0x10000);
    text += static_cast<char>(lead[extra] | code >> (6 * extra));
    for (unsigned left = extra; left > 0; --left) {
        text += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3FU));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    if (bytes.size() % 2 != 0) {
        throw InputError("the text is UTF-16, but ends in the middle of a character");
    }
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto byte = [&](bool second) {
            return static_cast<char32_t>(static_cast<unsigned char>(bytes[at + (second ? 1 : 0)]));
        };
        return at < bytes.size() ? byte(!big_endian) << 8U | byte(big_endian) : 0;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xF800U) == 0xD800) {
            at += 2;
            if (code >= 0xDC00 || (unit(at) & 0xFC00U) != 0xDC00) {
                throw InputError("the text is UTF-16, but has a broken character near byte {}", at);
            }
            code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
        }
        append_utf8(text, code);
    }
    return text;
}

} // namespace

std::string to_utf8(std::string bytes) {
    const std::string_view view = bytes;
    if (view.starts_with("\xFF\xFE") || view.starts_with("\xFE\xFF")) {
        return from_utf16(view.substr(2), view[0] == '\xFE');
    }
    // Without a mark, UTF-16 shows itself by a zero beside each ASCII character.
    if (view.size() >= 4 && (view[0] == 0) != (view[1] == 0) && (view[0] == 0) == (view[2] == 0) &&
        (view[1] == 0) == (view[3] == 0)) {
        return from_utf16(view, view[0] == 0);
    }
    if (view.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    return bytes;
}

} // namespace tileprobe

#include "core/io/bytes/base64.hpp"

#include "core/model/error.hpp"
#include "core/model/text.hpp"

namespace tileprobe {

std::string to_base64(std::string_view bytes, std::string_view digits) {
    std::string text;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) {
            text += digits[bits >> (count - 6) & 63U];
        }
    }
    if (count > 0) {
        text += digits[bits << (6 - count) & 63U];
    }
    return text;
}

std::string from_base64(std::string_view text, std::string_view digits) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    unsigned bits = 0;
    unsigned count = 0;
    for (const char& letter : text) {
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            bits = bits << 6U | static_cast<unsigned>(digit);
            count += 6;
        } else if (std::string_view("= \t\r\n").find(letter) == std::string_view::npos) {
            throw InputError("the data has {}, which is not base64", quote({&letter, 1}));
        }
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count & 255U);
        }
    }
    return bytes;
}

} // namespace tileprobe

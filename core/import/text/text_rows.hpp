#pragma once

// Lines and fields of text, as editors, consoles and spreadsheets save them.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tileprobe {

struct TextLine {
    int number = 0; ///< Counts from 1.
    std::string_view text;
};

/// Hands out lines that end in LF, CRLF or CR.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_(text) {}
    std::optional<TextLine> next();

private:
    std::string_view rest_;
    int number_ = 0;
};

/// The fields of a line, without the blanks and quotes around them. As a separator, ' ' is any run of blanks.
/// Throws InputError if there are more than a grid can have columns.
std::vector<std::string_view> split_fields(const TextLine& line, char separator);

/// A number that may have a decimal comma or a typographic minus.
std::optional<double> parse_typed_number(std::string_view text);

/// The one spelling of a grid cell's text: "1.0" and "+1" are "1", and Tiled's flip bits are dropped.
std::string cell_value(std::string_view text);

} // namespace tileprobe

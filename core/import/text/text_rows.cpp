#include "core/import/text/text_rows.hpp"

#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

#include <charconv>

namespace tileprobe {
namespace {

/// Spreadsheets and web pages leave no-break spaces around values.
std::string_view without_padding(std::string_view field) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    for (field = trimmed(field); field.starts_with(no_break_space);) {
        field = trimmed(field.substr(no_break_space.size()));
    }
    while (field.ends_with(no_break_space)) {
        field = trimmed(field.substr(0, field.size() - no_break_space.size()));
    }
    return field;
}

std::optional<double> parse_hexadecimal(std::string_view text) {
    if (!text.starts_with("0x") && !text.starts_with("0X")) {
        return std::nullopt;
    }
    const char* const end = text.data() + text.size();
    std::uint32_t number = 0;
    const std::from_chars_result read = std::from_chars(text.data() + 2, end, number, 16);
    return read.ec == std::errc{} && read.ptr == end ? std::optional<double>(number) : std::nullopt;
}

} // namespace

std::optional<TextLine> LineReader::next() {
    if (rest_.empty()) {
        return std::nullopt;
    }
    const auto end = std::find_if(rest_.begin(), rest_.end(), [](char c) { return c == '\n' || c == '\r'; });
    const TextLine line{++number_, rest_.substr(0, static_cast<std::size_t>(end - rest_.begin()))};
    rest_.remove_prefix(line.text.size());
    // Writing CRLF in text mode on Windows doubles the CR.
    for (const std::string_view ending : {"\r\r\n", "\r\n", "\r", "\n"}) {
        if (rest_.starts_with(ending)) {
            rest_.remove_prefix(ending.size());
            break;
        }
    }
    return line;
}

std::vector<std::string_view> split_fields(const TextLine& line, char separator) {
    const std::string_view ends = separator == ' ' ? " \t" : std::string_view(&separator, 1);
    std::vector<std::string_view> fields;
    for (std::string_view rest = separator == ' ' ? trimmed(line.text) : line.text;;) {
        if (fields.size() > limits::grid_side) {
            throw InputError("line {} has more than {} values, which is the limit", line.number,
                             limits::grid_side);
        }
        rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
        const std::size_t closing_quote = rest.starts_with('"') ? rest.find('"', 1) : std::string_view::npos;
        const std::size_t end =
            rest.find_first_of(ends, closing_quote == std::string_view::npos ? 0 : closing_quote);
        const std::string_view field = without_padding(rest.substr(0, end));
        const bool is_quoted = field.size() >= 2 && field.starts_with('"') && field.ends_with('"');
        fields.push_back(is_quoted ? without_padding(field.substr(1, field.size() - 2)) : field);
        if (end == std::string_view::npos) {
            return fields;
        }
        rest = separator == ' ' ? trimmed(rest.substr(end)) : rest.substr(end + 1);
    }
}

std::optional<double> parse_typed_number(std::string_view text) {
    constexpr std::string_view minus = "−";
    std::string plain =
        text.starts_with(minus) ? "-" + std::string(text.substr(minus.size())) : std::string(text);
    std::replace(plain.begin(), plain.end(), ',', '.');
    return parse_number(plain);
}

std::string cell_value(std::string_view text) {
    text = without_padding(text);
    const std::optional<double> hexadecimal = parse_hexadecimal(text);
    const std::optional<double> number = hexadecimal ? hexadecimal : parse_typed_number(text);
    if (!number) {
        const std::string lower = lower_case(text);
        return lower == "true" || lower == "false" ? lower : std::string(text);
    }
    if (*number != std::trunc(*number) || *number < INT32_MIN || *number > UINT32_MAX) {
        return fmt::format("{}", *number);
    }
    // Tiled prints a flipped tile as a signed number, far from any that is typed by hand.
    constexpr std::int64_t id_bits = 0x0FFF'FFFF;
    const auto whole = static_cast<std::int64_t>(*number);
    return std::to_string(whole < -id_bits / 2 || whole > id_bits ? whole & id_bits : whole);
}

} // namespace tileprobe

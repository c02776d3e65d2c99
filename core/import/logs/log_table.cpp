#include "core/import/logs/log_table.hpp"

#include "core/import/text/text_rows.hpp"
#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

#include <utility>

namespace tileprobe {
namespace {

using LogFields = std::vector<std::string_view>;

/// In pairs. The first two pairs are required.
constexpr std::array<std::string_view, 8> log_columns{"x", "y", "dx", "dy", "w", "h", "to_x", "to_y"};
/// A comma comes after the separators that can stand beside a decimal comma.
constexpr std::array<char, 5> log_separators{'\t', ';', '|', ',', ' '};
constexpr int header_search_lines = 1000;

struct LogLayout {
    char separator = ',';
    std::size_t width = 0; ///< How many fields a row has.
    std::array<std::optional<std::size_t>, log_columns.size()> place;
    int header_line = 0;
    std::optional<std::string_view> repeated;

    auto known() const {
        return std::count_if(place.begin(), place.end(), [](const auto& at) { return at.has_value(); });
    }
};

LogFields filled_fields(const TextLine& line, char separator) {
    LogFields fields = split_fields(line, separator);
    while (!fields.empty() && fields.back().empty()) {
        fields.pop_back();
    }
    return fields;
}

/// "To X (px)" and "toX" are both the column to_x.
std::optional<std::size_t> log_column(std::string_view heading) {
    constexpr std::array<std::string_view, 8> keys{"x", "y", "dx", "dy", "w", "h", "tox", "toy"};
    std::string key = lower_case(heading.substr(0, heading.find_first_of("([")));
    key.erase(std::remove_if(key.begin(), key.end(),
                             [](char letter) {
                                 return std::string_view(" _-.#'").find(letter) != std::string_view::npos;
                             }),
              key.end());
    if (key == "width" || key == "height") {
        key.resize(1);
    }
    const auto found = std::find(keys.begin(), keys.end(), key);
    return found == keys.end() ? std::nullopt : std::optional<std::size_t>(found - keys.begin());
}

LogLayout header_layout(const TextLine& line, char separator) {
    const LogFields headings = filled_fields(line, separator);
    LogLayout layout{.separator = separator, .width = headings.size(), .header_line = line.number};
    for (std::size_t index = 0; index < headings.size(); ++index) {
        if (const std::optional<std::size_t> column = log_column(headings[index])) {
            layout.repeated = layout.place[*column] ? log_columns[*column] : layout.repeated;
            layout.place[*column] = index;
        }
    }
    return layout;
}

/// The first line with all four required names, or else the one that comes nearest.
std::optional<LogLayout> find_log_header(std::string_view text) {
    constexpr std::size_t longest_header = 4096;
    std::optional<LogLayout> best;
    LineReader reader(text);
    for (auto line = reader.next(); line && line->number <= header_search_lines; line = reader.next()) {
        for (const char separator : log_separators) {
            const LogLayout layout =
                header_layout({line->number, line->text.substr(0, longest_header)}, separator);
            if (layout.place[0] && layout.place[1] && layout.place[2] && layout.place[3]) {
                return layout;
            }
            if (layout.known() > (best ? best->known() : 1)) {
                best = layout;
            }
        }
    }
    return best;
}

void check_log_header(const LogLayout& layout) {
    if (layout.repeated) {
        throw InputError("line {}: two columns are called {}", layout.header_line, *layout.repeated);
    }
    for (std::size_t column = 0; column < log_columns.size(); ++column) {
        if (!layout.place[column] && (column < 4 || layout.place[column ^ 1U])) {
            throw InputError(
                "line {}: the header has no column {}; expected x, y, dx and dy, and optionally w and "
                "h, and to_x and to_y",
                layout.header_line, log_columns[column]);
        }
    }
}

bool is_typed_number(std::string_view field) {
    return parse_typed_number(field).has_value();
}

/// Without a header, only four columns have one meaning.
LogLayout headless_layout(std::string_view text) {
    LineReader reader(text);
    for (auto line = reader.next(); line && line->number <= header_search_lines; line = reader.next()) {
        for (const char separator : log_separators) {
            const LogFields fields = filled_fields(*line, separator);
            if (fields.size() < 4 || !std::all_of(fields.begin(), fields.end(), is_typed_number)) {
                continue;
            }
            if (fields.size() > 4) {
                throw InputError(
                    "line {} has {} numbers, and no header says what they are; put a line such as "
                    "x,y,dx,dy,w,h above it",
                    line->number, fields.size());
            }
            return {.separator = separator, .width = 4, .place = {0U, 1U, 2U, 3U}};
        }
    }
    throw InputError(
        "there is no recording here; expected the header x,y,dx,dy and a row of numbers for each frame");
}

/// Reads numbers, and makes sure that a comma in them cannot be a thousands separator.
class LogNumbers {
public:
    double read(std::string_view field, std::string_view column, int line) {
        const std::optional<double> number = parse_typed_number(field);
        if (!number) {
            throw InputError("line {}: {} is {}; expected a plain number such as -12.5", line, column,
                             field.empty() ? "missing" : quote(field));
        }
        if (const std::size_t comma = field.find(','); comma != std::string_view::npos) {
            comma_ = comma_.value_or(TextLine{line, field});
            const bool may_group =
                field.size() - comma == 4 && std::abs(*number) >= 1 && std::abs(*number) < 1000;
            comma_is_decimal_ = comma_is_decimal_ || !may_group;
        } else if (field.find('.') != std::string_view::npos) {
            point_ = point_.value_or(TextLine{line, field});
        }
        return *number;
    }

    void check(char separator) const {
        if (comma_ && point_) {
            throw InputError(
                "line {} has {} and line {} has {}; use one decimal mark, and no thousands separators",
                comma_->number, quote(comma_->text), point_->number, quote(point_->text));
        }
        if (comma_ && !comma_is_decimal_ && separator != ';') {
            throw InputError(
                "line {}: the comma in {} may mark decimals or thousands; use a decimal point, and no "
                "thousands separators",
                comma_->number, quote(comma_->text));
        }
    }

private:
    std::optional<TextLine> comma_; ///< The first number with each mark.
    std::optional<TextLine> point_;
    bool comma_is_decimal_ = false;
};

LogRow log_row(const LogFields& fields, int line, const LogLayout& layout, LogNumbers& numbers) {
    if (fields.size() > layout.width) {
        throw InputError(
            "line {} has {} values, but there are {} columns{}", line, fields.size(), layout.width,
            layout.separator == ',' ? "; if the numbers have decimal commas, print points instead" : "");
    }
    const auto number = [&](std::size_t column) {
        const std::size_t place = *layout.place[column];
        return numbers.read(place < fields.size() ? fields[place] : "", log_columns[column], line);
    };
    const auto pair = [&](std::size_t first) {
        return layout.place[first] ? std::optional(Vec2{number(first), number(first + 1)}) : std::nullopt;
    };
    return {line, *pair(0), *pair(2), pair(4), pair(6)};
}

/// A frame has numbers in its columns. Anything else that the game printed has hardly any.
bool is_log_frame(const LogFields& fields, const LogLayout& layout) {
    const auto holds_number = [&](const std::optional<std::size_t>& place) {
        return place && *place < fields.size() && is_typed_number(fields[*place]);
    };
    return std::count_if(layout.place.begin(), layout.place.end(), holds_number) >= 2 ||
           (fields.size() == layout.width &&
            std::any_of(fields.begin(), fields.end(), [](std::string_view field) {
                const std::string lower = lower_case(field);
                return field.find_first_of("0123456789") == 0 || lower.ends_with("nan") ||
                       lower.ends_with("inf");
            }));
}

} // namespace

bool has_log_header(std::string_view text) {
    const std::optional<LogLayout> layout = find_log_header(text.substr(0, std::size_t{64} << 10U));
    return layout && layout->place[2] && layout->place[3] && layout->known() >= 3;
}

LogTable read_log_table(std::string_view text) {
    LogTable table;
    const std::optional<LogLayout> header = find_log_header(text);
    LogLayout layout = header ? *header : headless_layout(text);
    check_log_header(layout);
    if (!header) {
        table.remarks.emplace_back("The log has no header; took its columns as x, y, dx, dy.");
    }

    LogNumbers numbers;
    std::size_t skipped = 0;
    int first_skipped = 0;
    bool starts_run = true;
    LineReader reader(text);
    while (const std::optional<TextLine> line = reader.next()) {
        const LogFields fields = filled_fields(*line, layout.separator);
        if (line->number <= layout.header_line || fields.empty()) {
            continue;
        }
        if (is_log_frame(fields, layout)) {
            if (table.rows.size() > limits::frames) {
                throw InputError("line {}: the log has more than {} frames, which is the limit", line->number,
                                 limits::frames);
            }
            table.rows.push_back(log_row(fields, line->number, layout, numbers));
            table.rows.back().starts_run = std::exchange(starts_run, false);
        } else if (const LogLayout again = header_layout(*line, layout.separator); again.known() >= 4) {
            check_log_header(again);
            layout = again;
            starts_run = true;
        } else if (skipped++ == 0) {
            first_skipped = line->number;
        }
    }
    numbers.check(layout.separator);
    if (skipped > 0) {
        table.warnings.push_back(fmt::format("Left out {} of other text, starting with line {}.",
                                             counted(skipped, "line"), first_skipped));
    }
    return table;
}

} // namespace tileprobe

// An array from source code, in any language. Its rows are the brackets that hold no others; a flat array has
// one row a line, or one row a string.

#include "core/import/text/text_grid.hpp"

#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

#include <cctype>
#include <utility>

namespace tileprobe {
namespace {

constexpr std::string_view opening_brackets = "[{(";
constexpr std::string_view closing_brackets = "]})";

bool is_one_of(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

struct LiteralItem {
    int line = 0;
    std::string_view text;
    bool is_string = false;
};

struct LiteralBracket {
    int line = 0;
    std::size_t id = 0;
    bool has_rows = false;
};

class LiteralScanner {
public:
    explicit LiteralScanner(std::string_view text) : text_(text) {}

    GridRows read() && {
        while (at_ < text_.size()) {
            scan();
        }
        if (!open_.empty()) {
            throw InputError("line {}: this bracket is never closed", open_.back().line);
        }
        if (lists_ == 1) {
            add_flat(first_list_);
        }
        return std::move(rows_);
    }

private:
    void scan() {
        const std::string_view rest = text_.substr(at_);
        if (const std::size_t ignored = ignored_length(rest); ignored > 0) {
            advance(ignored);
        } else if (is_one_of(rest[0], opening_brackets)) {
            open();
        } else if (is_one_of(rest[0], closing_brackets)) {
            close();
        } else if (rest[0] == '"' || rest[0] == '\'') {
            const std::size_t end = rest.find(rest[0], 1);
            if (end == std::string_view::npos) {
                throw InputError("line {}: this quote is never closed", line_);
            }
            take({line_, rest.substr(1, end - 1), true}, end + 1);
        } else {
            const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,;[]{}()\"'/", 1));
            take({line_, word}, word.size());
        }
    }

    /// How long the blank, comment or subscript at the start of `rest` is.
    std::size_t ignored_length(std::string_view rest) const {
        const auto through = [&](std::string_view end) {
            const std::size_t found = rest.find(end, 1);
            return found == std::string_view::npos ? rest.size() : found + end.size();
        };
        if (rest.starts_with("//") || rest.starts_with("--") || rest.starts_with('#')) {
            return std::min(rest.find_first_of("\r\n"), rest.size());
        }
        if (rest.starts_with("/*")) {
            return through("*/");
        }
        if (rest[0] == '[' && is_subscript(rest)) {
            return through("]");
        }
        return is_one_of(rest[0], " \t\r\n,;") ? 1 : 0;
    }

    /// The size in `map[3][4]`, the type in `[3][4]int`, or the key in `[1] =`.
    bool is_subscript(std::string_view rest) const {
        const auto is_name = [](char letter) {
            return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
        };
        const std::size_t end = rest.find_first_of("[]\n", 1);
        if (end == std::string_view::npos || rest[end] != ']') {
            return false;
        }
        const std::string_view after = rest.substr(end + 1, 16);
        return (at_ > 0 && (is_name(text_[at_ - 1]) || text_[at_ - 1] == ']')) ||
               trimmed(after).starts_with('=') || (!after.empty() && (is_name(after[0]) || after[0] == '['));
    }

    void advance(std::size_t length) {
        for (const std::size_t end = at_ + length; at_ < end; ++at_) {
            line_ += static_cast<int>(text_[at_] == '\n' ||
                                      (text_[at_] == '\r' && text_.substr(at_, 2) != "\r\n"));
        }
    }

    void take(const LiteralItem& item, std::size_t length) {
        if (items_.size() == limits::grid_cells) {
            throw InputError("line {}: the array has more than {} values, which is the limit", line_,
                             limits::grid_cells);
        }
        items_.push_back(item);
        advance(length);
    }

    void open() {
        if (open_.size() == limits::nesting) {
            throw InputError("line {}: brackets are nested more than {} deep, which is the limit", line_,
                             limits::nesting);
        }
        open_.push_back({line_, at_ + 1});
        items_.clear();
        advance(1);
    }

    void close() {
        if (open_.empty()) {
            throw InputError("line {}: this bracket closes nothing", line_);
        }
        const LiteralBracket closed = open_.back();
        open_.pop_back();
        const bool is_list = !closed.has_rows && !items_.empty();
        if (is_list) {
            add_list(open_.empty() ? 0 : open_.back().id);
        }
        if (!open_.empty() && (is_list || closed.has_rows)) {
            open_.back().has_rows = true;
        }
        items_.clear();
        advance(1);
        if (const std::string_view after = trimmed(text_.substr(at_, 8)); is_list && after.starts_with('*')) {
            throw InputError("line {}: a list is repeated with *; print the grid, and import that", line_);
        }
    }

    /// The first list waits, since it is a row only if a second one follows.
    void add_list(std::size_t parent) {
        if (++lists_ == 1) {
            first_list_ = std::move(items_);
            parent_ = parent;
            return;
        }
        if (parent != parent_) {
            throw InputError("line {}: a second array starts here; give only the one that holds the grid",
                             items_[0].line);
        }
        if (lists_ == 2) {
            add_row(first_list_);
        }
        add_row(items_);
    }

    void add_row(const std::vector<LiteralItem>& items) {
        std::vector<std::string_view> cells(items.size());
        std::transform(items.begin(), items.end(), cells.begin(),
                       [](const LiteralItem& item) { return item.text; });
        rows_.add(items[0].line, cells);
    }

    void add_flat(const std::vector<LiteralItem>& items) {
        if (items[0].is_string && character_count(items[0].text) > 1) {
            for (const LiteralItem& item : items) {
                rows_.add(item.line, character_cells({item.line, item.text}));
            }
            return;
        }
        if (items.front().line == items.back().line) {
            throw InputError(
                "line {}: the array is flat and on one line, so its width is unknown; put each row on "
                "a line of its own",
                items[0].line);
        }
        for (auto first = items.begin(); first != items.end();) {
            const auto end = std::find_if(first, items.end(),
                                          [&](const LiteralItem& item) { return item.line != first->line; });
            add_row({first, end});
            first = end;
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    int line_ = 1;
    std::vector<LiteralBracket> open_;
    std::vector<LiteralItem> items_; ///< Since the last bracket.
    std::vector<LiteralItem> first_list_;
    std::size_t lists_ = 0;
    std::size_t parent_ = 0; ///< The bracket that holds the rows.
    GridRows rows_;
};

} // namespace

bool looks_like_array_literal(std::string_view text) {
    std::int64_t depth = 0;
    std::int64_t surplus = 0;
    for (const char letter : text) {
        if (letter == ',') {
            surplus += depth > 0 ? 1 : -1;
        } else if (is_one_of(letter, opening_brackets)) {
            ++depth;
        } else if (is_one_of(letter, closing_brackets)) {
            --depth;
        }
    }
    return surplus > 0;
}

GridRows read_array_literal(std::string_view text) {
    return LiteralScanner(text).read();
}

} // namespace tileprobe

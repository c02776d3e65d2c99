#include "core/lanes/lua/pattern_work.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

namespace tileprobe {
namespace {

/// Whether `letter` is in the class that `%name` stands for.
bool in_class(unsigned char letter, unsigned char name) {
    constexpr std::string_view names = "acdglpsuwxz";
    const std::size_t index = names.find(static_cast<char>(std::tolower(name)));
    if (index == std::string_view::npos) {
        return letter == name;
    }
    const std::array<int, names.size()> answers{
        std::isalpha(letter), std::iscntrl(letter),  std::isdigit(letter),         std::isgraph(letter),
        std::islower(letter), std::ispunct(letter),  std::isspace(letter),         std::isupper(letter),
        std::isalnum(letter), std::isxdigit(letter), static_cast<int>(letter == 0)};
    return (answers.at(index) != 0) != (std::isupper(name) != 0);
}

/// Whether `letter` matches one item of a pattern: a character, `.`, a class, or a set in brackets.
bool item_matches(std::string_view item, unsigned char letter) {
    const auto at = [&](std::size_t index) { return static_cast<unsigned char>(item[index]); };
    if (item[0] != '[') {
        return item[0] == '%' ? in_class(letter, at(1)) : item[0] == '.' || at(0) == letter;
    }
    const bool negated = item[1] == '^';
    bool found = false;
    for (std::size_t index = negated ? 2 : 1; index + 1 < item.size() && !found; ++index) {
        if (item[index] == '%') {
            found = in_class(letter, at(++index));
        } else if (item[index + 1] == '-' && index + 3 < item.size()) {
            found = at(index) <= letter && letter <= at(index + 2);
            index += 2;
        } else {
            found = at(index) == letter;
        }
    }
    return found != negated;
}

/// The item that `pattern` starts with. Empty if it is malformed.
std::string_view first_item(std::string_view pattern) {
    std::size_t length = pattern.starts_with('%') ? 2 : 1;
    if (pattern.starts_with('[')) {
        length = pattern.starts_with("[^") ? 2 : 1;
        do { // The first member may be a bracket itself.
            length += length < pattern.size() && pattern[length] == '%' ? 2 : 1;
        } while (length < pattern.size() && pattern[length] != ']');
        ++length;
    }
    return length <= pattern.size() ? pattern.substr(0, length) : std::string_view();
}

/// Follows a match step by step. It stops where Lua would raise an error, since Lua then stops too.
class DryMatch {
public:
    using End = std::optional<std::size_t>; ///< Where the match ends, if there is one.

    DryMatch(std::string_view text, std::int64_t most) : text_(text), most_(most) {}

    End match(std::size_t at, std::string_view pattern) {
        constexpr int deeper_than_lua_goes = 250;
        broken_ = broken_ || ++depth_ > deeper_than_lua_goes;
        const End end = go_on(at, pattern);
        --depth_;
        return end;
    }

    bool stopped() const { return broken_ || work_ > most_; }
    std::int64_t work() const { return work_; }

private:
    struct Capture {
        std::size_t start = 0;
        End end;
    };

    End go_on(End at, std::string_view pattern) {
        while (at && !stopped()) {
            ++work_;
            if (pattern.empty() || pattern == "$") {
                return pattern.empty() || at == text_.size() ? at : End();
            }
            if (pattern[0] == '(' || pattern[0] == ')') {
                return capture(*at, pattern);
            }
            if (pattern.size() > 1 && pattern[0] == '%' &&
                std::string_view("bf0123456789").find(pattern[1]) != std::string_view::npos) {
                at = special(*at, pattern);
                continue;
            }
            const std::string_view item = take_item(pattern);
            const char repeat = pattern.empty() ? '\0' : pattern[0];
            if (std::string_view("*+-?").find(repeat) == std::string_view::npos) {
                at = takes(item, *at) ? End(*at + 1) : End();
                continue;
            }
            pattern.remove_prefix(1);
            if (!takes(item, *at)) {
                at = repeat == '+' ? End() : at;
            } else if (repeat != '?') {
                return repeated(*at, item, repeat, pattern);
            } else if (const End end = match(*at + 1, pattern)) {
                return end;
            }
        }
        return {};
    }

    /// The item is known to match at `at`.
    End repeated(std::size_t at, std::string_view item, char repeat, std::string_view rest) {
        End end;
        if (repeat == '-') {
            for (end = match(at, rest); !end && takes(item, at); end = match(at, rest)) {
                ++at;
            }
            return end;
        }
        std::size_t past = at;
        while (takes(item, past)) {
            ++past;
        }
        for (++past; !end && !stopped() && past > at + (repeat == '+' ? 1 : 0);) {
            end = match(--past, rest);
        }
        return end;
    }

    End capture(std::size_t at, std::string_view pattern) {
        const bool opens = pattern[0] == '(';
        std::size_t index = count_;
        while (!opens && index > 0 && captures_.at(index - 1).end) {
            --index;
        }
        if (opens ? count_ == captures_.size() : index == 0) {
            broken_ = true;
            return {};
        }
        const bool is_position = pattern.starts_with("()");
        if (opens) {
            captures_.at(count_++) = {at, is_position ? End(std::string_view::npos) : End()};
        } else {
            captures_.at(index - 1).end = at;
        }
        const End end = match(at, pattern.substr(is_position ? 2 : 1));
        if (opens) {
            count_ = index;
        } else {
            captures_.at(index - 1).end.reset();
        }
        return end;
    }

    /// Takes `%bxy`, `%f[set]` or `%1` off the pattern.
    End special(std::size_t at, std::string_view& pattern) {
        const char kind = pattern[1];
        pattern.remove_prefix(2);
        if (kind == 'b') {
            broken_ = pattern.size() < 2;
            const std::string_view brackets = pattern.substr(0, 2);
            pattern.remove_prefix(brackets.size());
            return broken_ ? End() : balanced(at, brackets[0], brackets[1]);
        }
        if (kind == 'f') {
            broken_ = !pattern.starts_with('[');
            const std::string_view set = take_item(pattern);
            const auto has = [&](std::size_t index) {
                return item_matches(set, index < text_.size() ? text_[index] : 0);
            };
            return !broken_ && !has(at - 1) && has(at) ? End(at) : End();
        }
        const auto index = static_cast<std::size_t>(kind - '1');
        broken_ = index >= count_ || !captures_.at(index).end;
        if (broken_ || captures_.at(index).end == std::string_view::npos) {
            return {};
        }
        const Capture& earlier = captures_.at(index);
        const std::string_view again = text_.substr(earlier.start, *earlier.end - earlier.start);
        work_ += static_cast<std::int64_t>(again.size() / 64);
        return text_.substr(at).starts_with(again) ? End(at + again.size()) : End();
    }

    End balanced(std::size_t at, char open, char close) {
        if (!text_.substr(at).starts_with(open)) {
            return {};
        }
        for (int level = 1; ++at < text_.size(); ++work_) {
            level += text_[at] == close ? -1 : text_[at] == open ? 1 : 0;
            if (level == 0) {
                return at + 1;
            }
        }
        return {};
    }

    std::string_view take_item(std::string_view& pattern) {
        const std::string_view item = first_item(pattern);
        broken_ = broken_ || item.empty();
        pattern.remove_prefix(item.size());
        work_ += static_cast<std::int64_t>(item.size() / 8);
        return item;
    }

    bool takes(std::string_view item, std::size_t at) {
        work_ += static_cast<std::int64_t>(1 + item.size() / 8);
        return !stopped() && at < text_.size() && item_matches(item, text_[at]);
    }

    std::string_view text_;
    std::int64_t most_;
    std::int64_t work_ = 0;
    std::array<Capture, 32> captures_{};
    std::size_t count_ = 0;
    int depth_ = 0;
    bool broken_ = false;
};

} // namespace

std::int64_t pattern_work(std::string_view text, std::string_view pattern, std::size_t start, Matches wanted,
                          std::int64_t most) {
    const bool anchored = pattern.starts_with('^');
    DryMatch dry(text, most);
    DryMatch::End last;
    for (std::size_t at = start; at <= text.size() && !dry.stopped();) {
        const DryMatch::End end = dry.match(at, pattern.substr(anchored ? 1 : 0));
        if (anchored || (end && wanted == Matches::first)) {
            break;
        }
        at = end && end != last ? *end : at + 1;
        last = end ? end : last;
    }
    return dry.work();
}

} // namespace tileprobe

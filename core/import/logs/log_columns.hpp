#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tileprobe {

/// The first eight are pairs of numbers, of which the first two pairs are required.
enum class Column : std::uint8_t { x, y, dx, dy, w, h, to_x, to_y, dt, frame, ground, drop, ignore };

inline constexpr std::array<std::string_view, 13> column_names{
    "x", "y", "dx", "dy", "w", "h", "to_x", "to_y", "dt", "frame", "ground", "drop", "ignore"};

/// What the columns of a log mean, going by their names. docs/importing.md lists those.
class LogColumns {
public:
    /// The places of a moving platform's x, y, w and h.
    struct Platform {
        std::string name;
        std::array<std::size_t, 4> places{};
    };

    explicit LogColumns(std::vector<std::string> headings = {});

    const std::vector<std::string>& headings() const { return headings_; }
    std::optional<std::size_t> place(Column column) const {
        return places_.at(static_cast<std::size_t>(column));
    }
    /// How many of the first eight it has.
    int known() const;
    bool is_complete() const {
        return place(Column::x) && place(Column::y) && place(Column::dx) && place(Column::dy);
    }
    const std::vector<Platform>& platforms() const { return platforms_; }
    /// The places of the columns that mean nothing to the referee.
    const std::vector<std::size_t>& others() const { return others_; }

    /// Throws InputError, naming the columns that it has and those that it needs, unless frames can be read.
    void check(int line) const;

private:
    void find_platforms();

    std::vector<std::string> headings_;
    std::array<std::optional<std::size_t>, column_names.size()> places_;
    std::vector<Platform> platforms_;
    std::vector<std::size_t> others_;
    std::optional<Column> repeated_;
};

} // namespace tileprobe

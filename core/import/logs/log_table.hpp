#pragma once

// The rows of a recording, in the game's own coordinates.

#include "core/import/imported.hpp"
#include "core/import/logs/log_layout.hpp"

namespace tileprobe {

struct LoggedPlatform {
    std::string name;
    Box box;
};

struct LogRow {
    int line = 0;
    Vec2 from;
    Vec2 move;
    std::optional<Vec2> size;
    std::optional<Vec2> to;
    bool starts_run = false; ///< It does not follow on from the row before.
    std::optional<double> dt;
    std::optional<bool> ground;
    bool drop = false;
    bool ignore = false;
    std::vector<LoggedPlatform> platforms;
    std::vector<LoggedValue> others;
};

/// Reads a log a few lines at a time. Its text must have been through without_noise().
class LogReader {
public:
    explicit LogReader(LogLayout layout) : layout_(std::move(layout)), header_line_(layout_.header_line) {}

    /// Adds the rows of the next lines. Throws InputError with the line and the cause.
    void read(std::string_view lines, std::vector<LogRow>& rows);
    /// Throws InputError if what has been read so far could be understood in two ways.
    void check_commas() const;
    /// What has been left out, and what was guessed.
    void add_notes(Imported& result) const;
    /// Whether a last line that lost its end could pass for a whole one, and give a wrong position.
    bool ends_in_position() const;

private:
    /// Lines of one sort.
    struct Tally {
        std::size_t count = 0;
        int first = 0;

        void add(int line) { first = count++ == 0 ? line : std::min(first, line); }
    };
    struct Sample {
        int line = 0;
        std::string text;
    };

    /// A line that has a frame's values, but other words than most.
    struct LookAlike {
        int line = 0;
        std::vector<std::string> values;
        Box reach; ///< Where its move may lead.
    };

    void read_named(const TextLine& line, std::vector<LogRow>& rows);
    void read_tabled(const TextLine& line, std::vector<LogRow>& rows);
    Vec2 pair_at(const LogFields& values, Column x, Column y) const;
    Box reach_of(const LogFields& values) const;
    void settle_look_alikes(std::optional<Vec2> next, std::vector<LogRow>& rows);
    void add_row(const LogFields& values, int line, std::vector<LogRow>& rows);
    void read_other_line(const TextLine& line, const LogFields& fields);
    void read_text(const TextLine& line);
    std::optional<LogRow> row_of(const LogFields& values, int line);
    void add_extras(const LogFields& values, LogRow& row);
    void follow_frame_number(std::optional<double> number, int line);
    double number(std::string_view field, std::string_view column, int line);

    LogLayout layout_;
    int header_line_; // the first
    int lines_ = 0;
    std::int64_t rows_ = 0;
    bool starts_run_ = true;
    Box reach_;                          // of the last row
    std::vector<LookAlike> look_alikes_; // since then, each within reach of the one before
    bool has_left_reach_ = false;        // One of them is beyond reach_.
    std::optional<double> frame_number_;
    bool counts_frames_ = false; // The frame's number went up by 1 in the last row.

    Tally text_;
    Tally cut_off_;
    Tally lost_;
    Tally not_finite_;
    std::string first_not_finite_;
    std::optional<Sample> comma_; // the first number with each mark
    std::optional<Sample> point_;
    bool comma_is_decimal_ = false;
};

} // namespace tileprobe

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

        void add(int line) { first = count++ == 0 ? line : first; }
    };
    struct Sample {
        int line = 0;
        std::string text;
    };

    std::optional<LogRow> read_named(const TextLine& line);
    std::optional<LogRow> read_tabled(const TextLine& line);
    void read_other_line(const TextLine& line, const LogFields& fields);
    bool is_missing_a_frame(Vec2 next) const;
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
    Box last_reach_;                 // round the last row's position
    std::optional<Vec2> look_alike_; // a position in there, from a line since then that has other words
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

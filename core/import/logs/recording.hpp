#pragma once

// A game's log, one row a frame. docs/importing.md describes the columns.

#include "core/algorithms/resolver.hpp"
#include "core/import/logs/log_table.hpp"

#include <map>

namespace tileprobe {

/// Which point of the box a logged position is. A corner is the top left, or with y up the bottom left.
enum class Anchor : std::uint8_t { corner, centre, feet, top_left, bottom_left };

inline constexpr std::array<std::string_view, 5> anchor_names{"corner", "centre", "feet", "top-left",
                                                              "bottom-left"};

struct RecordingOptions {
    Anchor anchor = Anchor::corner;
    bool y_up = false;
    /// The scene's y where the log's is 0. With y_up, by default the grid's bottom.
    std::optional<double> y_zero;
    double scale = 1;        ///< Each move is multiplied by it.
    bool times_dt = false;   ///< And by the row's `dt`.
    std::optional<Vec2> box; ///< The size, where the log has none. By default that of the scene's box.

    Vec2 scaled_move(const LogRow& row) const {
        return row.move * (scale * (times_dt ? row.dt.value_or(1) : 1));
    }
};

/// Makes a move of each row, once the next row says where it ended.
class MoveMaker {
public:
    /// With `is_late`, each row has the move that led to its position.
    MoveMaker(const Scene& level, const RecordingOptions& options, bool is_late = false);

    /// Throws InputError with the line and the cause.
    void add(const LogRow& row, std::vector<Move>& moves);

    /// Where the first frame starts. There must be one.
    const Box& first_box() const { return *first_box_; }
    double y_zero() const { return y_zero_; }
    bool is_late() const { return is_late_; }
    Box box_of(const LogRow& row) const { return box_at(row.from, row.size.value_or(size_)); }
    /// The level's own bodies, and then the log's platforms. Empty if the log has none.
    std::optional<std::vector<Body>> bodies() const;
    /// The frames in which the box went so far that it must have been put there.
    const std::vector<int>& respawns() const { return respawns_; }

private:
    Box box_at(Vec2 position, Vec2 size) const;
    Move frame_of(const LogRow& row, const LogRow& end);
    bool is_respawn(const Request& request, Vec2 end) const;
    void move_platforms(const LogRow& row, const LogRow& end);

    RecordingOptions options_;
    bool is_late_;
    Grid grid_;
    TileSize tile_;
    double y_zero_;
    Vec2 size_;
    std::optional<LogRow> waiting_;
    std::optional<Box> first_box_;
    Box last_box_;
    int frames_ = 0;
    std::vector<int> respawns_;
    std::vector<Body> bodies_;
    std::size_t own_bodies_;
    std::map<std::string, std::pair<std::size_t, Box>>
        platforms_; // by name: its latest body, and where that is
};

/// `level` with these rows as its moves, and the lanes `recorded` and `swept` in lockstep. There may be no
/// frame yet.
Imported scene_of_rows(const Scene& level, std::span<const LogRow> rows, const RecordingOptions& options,
                       std::optional<MoveMaker>& maker);

/// The same for a whole log. Throws InputError with the line and the cause.
Imported apply_recording(const Scene& scene, std::string bytes, const RecordingOptions& options = {});

} // namespace tileprobe

#include "core/import/logs/recording.hpp"

#include "core/import/logs/log_table.hpp"
#include "core/io/bytes/encoding.hpp"
#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

/// From the game's coordinates to the scene's.
struct GameAxes {
    RecordingOptions options;
    double y_zero = 0;

    Vec2 corner(Vec2 position, Vec2 size) const {
        const Vec2 point{position.x, options.y_up ? y_zero - position.y : y_zero + position.y};
        return point - (options.centres ? size / 2 : Vec2{0, options.y_up ? size.y : 0});
    }
    Vec2 move(Vec2 delta) const { return {delta.x, options.y_up ? 0 - delta.y : delta.y}; }
};

struct LoggedFrame {
    Box box;
    Vec2 move;
    Vec2 to;
};

void check_logged_frame(const LoggedFrame& frame, TileSize tile) {
    for (const Axis axis : both_axes) {
        const AxisWords word = words(axis);
        require_box_side(word.size, frame.box.size[axis], tile[axis]);
        require_speed(word.move, frame.move[axis], tile[axis]);
        require_coordinate(word.pos, frame.box.pos[axis]);
        require_coordinate(axis == Axis::x ? "the frame's last x" : "the frame's last y", frame.to[axis]);
    }
}

std::vector<LoggedFrame> logged_frames(const std::vector<LogRow>& rows, const Scene& scene,
                                       const GameAxes& axes) {
    std::vector<LoggedFrame> frames;
    frames.reserve(rows.size());
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const auto next = std::next(row);
        if (!row->to && (next == rows.end() || next->starts_run)) {
            continue; // It only says where the frame before it ended.
        }
        const Vec2 size = row->size.value_or(scene.box.size);
        frames.push_back({{axes.corner(row->from, size), size},
                          axes.move(row->move),
                          axes.corner(row->to ? *row->to : next->from, size)});
        within(fmt::format("line {}", row->line),
               [&] { check_logged_frame(frames.back(), scene.grid.tile()); });
    }
    if (frames.empty()) {
        throw InputError("the log has {} of numbers, and a frame needs {}", counted(rows.size(), "row"),
                         rows.empty() ? "at least one"
                                      : "the next row, or to_x and to_y, to say where it ended");
    }
    return frames;
}

std::vector<Move> logged_moves(const std::vector<LoggedFrame>& frames) {
    std::vector<Move> moves;
    moves.reserve(frames.size());
    Box before = frames.front().box;
    for (const LoggedFrame& frame : frames) {
        Move& move = moves.emplace_back(Move{.delta = frame.move, .recorded = frame.to});
        if (frame.box.pos != before.pos) {
            move.from = frame.box.pos;
        }
        for (const Axis axis : both_axes) {
            if (frame.box.size[axis] != before.size[axis]) {
                move.size[axis] = frame.box.size[axis];
            }
        }
        before = frame.box.at(frame.to);
    }
    return moves;
}

/// A log that is mostly in the walls or off the map is more likely misread than a record of a bug.
bool is_mostly_misplaced(const std::vector<LoggedFrame>& frames, const Scene& scene) {
    const auto misplaced = std::count_if(frames.begin(), frames.end(), [&](const LoggedFrame& frame) {
        const Box core = frame.box.grown(-std::min(frame.box.size.x, frame.box.size.y) / 4);
        return scene.grid.overlaps(core) || !scene.grid.bounds().contains(core.centre());
    });
    return 2 * static_cast<std::size_t>(misplaced) > frames.size();
}

} // namespace

Imported apply_recording(const Scene& scene, std::string bytes, const RecordingOptions& options) {
    LogTable log = read_log_table(to_utf8(std::move(bytes)));
    const GameAxes axes{options, options.y_zero.value_or(options.y_up ? scene.grid.bounds().end().y : 0)};
    const std::vector<LoggedFrame> frames = logged_frames(log.rows, scene, axes);

    Imported result{scene, import_notes(log.warnings), import_notes(log.remarks)};
    result.scene.box = frames.front().box;
    result.scene.moves = logged_moves(frames);
    result.scene.lanes = {"recorded", "swept"};
    result.scene.lockstep = true;
    result.scene.gravity = 0; // The logged moves have it in them.
    result.scene.max_fall.reset();
    validate(result.scene);

    if (!log.rows.front().size) {
        result.remarks.emplace_back(
            fmt::format("The log has no w and h, so the box is {} px.", size_text(scene.box.size)),
            "--box sets that");
    }
    if (options.y_up && !options.y_zero) {
        result.remarks.emplace_back(
            fmt::format("Took the log's y = 0 to be the grid's bottom edge, at y = {}.", axes.y_zero),
            "--y-zero changes that");
    }
    if (is_mostly_misplaced(frames, scene)) {
        result.warnings.emplace_back("In most frames the box is in a wall or off the map. Are the positions "
                                     "centres, does y point up, or are they not in pixels?",
                                     "See --centres and --y-up");
    }
    return result;
}

} // namespace tileprobe

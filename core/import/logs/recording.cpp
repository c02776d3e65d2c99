#include "core/import/logs/recording.hpp"

#include "core/analysis/diagnosis.hpp"
#include "core/analysis/measures.hpp"
#include "core/import/logs/inference.hpp"
#include "core/import/logs/log_line.hpp"
#include "core/io/bytes/encoding.hpp"
#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"
#include "core/model/world.hpp"

#include <utility>

namespace tileprobe {
namespace {

void check_logged_frame(const Box& box, const Move& move, TileSize tile) {
    for (const Axis axis : both_axes) {
        const AxisWords word = words(axis);
        require_box_side(word.size, box.size[axis], tile[axis]);
        require_speed(word.move, move.delta[axis], tile[axis]);
        require_coordinate(word.pos, box.pos[axis]);
        require_coordinate(axis == Axis::x ? "the frame's last x" : "the frame's last y",
                           (*move.recorded)[axis]);
    }
}

/// A log that is imported again must not bring its platforms twice.
constexpr std::string_view logged_mark = " (logged)";

} // namespace

MoveMaker::MoveMaker(const Scene& level, const RecordingOptions& options, bool is_late)
    : options_(options),
      is_late_(is_late),
      grid_(level.grid),
      tile_(level.grid.tile()),
      y_zero_(options.y_zero.value_or(options.y_up ? level.grid.bounds().end().y : 0)),
      size_(options.box.value_or(level.box.size)),
      bodies_(level.grid.copy_of_bodies()) {
    std::erase_if(bodies_, [](const Body& body) { return body.name.ends_with(logged_mark); });
    own_bodies_ = bodies_.size();
}

Box MoveMaker::box_at(Vec2 position, Vec2 size) const {
    const std::array<Vec2, anchor_names.size()> shares{
        {{0, options_.y_up ? 1.0 : 0.0}, {0.5, 0.5}, {0.5, 1}, {0, 0}, {0, 1}}};
    const Vec2 point{position.x, options_.y_up ? y_zero_ - position.y : y_zero_ + position.y};
    return {point - size * shares.at(static_cast<std::size_t>(options_.anchor)), size};
}

void MoveMaker::add(const LogRow& row, std::vector<Move>& moves) {
    std::optional<LogRow> before = std::exchange(waiting_, std::nullopt);
    if (before && !row.starts_run) {
        if (is_late_) {
            std::tie(before->move, before->dt, before->drop, before->ignore) =
                std::tie(row.move, row.dt, row.drop, row.ignore);
        }
        moves.push_back(frame_of(*before, row));
    }
    // Only the next row says where the platforms went, and where they took the box.
    if (row.to && row.platforms.empty()) {
        moves.push_back(frame_of(row, row));
    } else {
        waiting_ = row;
    }
}

Move MoveMaker::frame_of(const LogRow& row, const LogRow& end) {
    if (options_.times_dt && !row.dt) {
        throw InputError("line {}: the moves are to be multiplied by dt, but the line has none", row.line);
    }
    const Box box = box_of(row);
    const Vec2 asked = options_.scaled_move(row);
    Move move{.delta = {asked.x, options_.y_up ? 0 - asked.y : asked.y},
              .recorded = box_at(&end == &row ? *row.to : end.from, box.size).pos,
              .drop = row.drop,
              .ignore = row.ignore,
              .ground = row.to ? row.ground : end.ground,
              .logged = row.others};
    within(fmt::format("line {}", row.line), [&] { check_logged_frame(box, move, tile_); });

    ++frames_;
    if (!first_box_) {
        first_box_ = last_box_ = box;
    }
    move.from = box.pos != last_box_.pos ? std::optional(box.pos) : std::nullopt;
    for (const Axis axis : both_axes) {
        move.size[axis] =
            box.size[axis] != last_box_.size[axis] ? std::optional(box.size[axis]) : std::nullopt;
    }
    last_box_ = box.at(*move.recorded);

    if (&end != &row && !move.ignore && is_respawn({box, move.delta}, last_box_.pos)) {
        move.ignore = true;
        respawns_.push_back(frames_);
    }
    move_platforms(row, end);
    return move;
}

/// Collision code that goes wrong puts the box beside what it met. That is near, or straight back through a
/// solid.
bool MoveMaker::is_respawn(const Request& request, Vec2 end) const {
    const Box& box = request.box;
    const Vec2 jump = end - nearest_fair_end(request, end);
    if (max_norm(jump / (box.size + Vec2(tile_) * 2.0)) <= 1 ||
        max_norm(jump) <= 2 * max_norm(request.move)) {
        return false;
    }
    const Axis axis = main_direction(jump).axis;
    const Axis across = other(axis);
    constexpr int parts = 16;
    for (int part = 1; part < parts; ++part) {
        if (starts_free(grid_, box.at(end - jump * (1.0 * part / parts)))) {
            return true;
        }
    }
    return jump[axis] * request.move[axis] >= 0 || std::abs(jump[across]) > box.size[across] / parts;
}

void MoveMaker::move_platforms(const LogRow& row, const LogRow& end) {
    for (const LoggedPlatform& logged : row.platforms) {
        const Box box = box_at(logged.box.pos, logged.box.size);
        const auto later = std::find_if(end.platforms.begin(), end.platforms.end(),
                                        [&](const LoggedPlatform& each) { return each.name == logged.name; });
        Vec2 way = later != end.platforms.end() ? box_at(later->box.pos, box.size).pos - box.pos : Vec2{};
        way =
            max_norm(way / Vec2(tile_)) > 2 ? Vec2{} : way; // It wraps round, and comes back as another body.
        if (box.size.x <= 0 || box.size.y <= 0) {
            continue;
        }

        auto& [index, place] = platforms_[logged.name];
        if (place.size != box.size || max_norm(place.pos - box.pos) > 1e-6 ||
            bodies_[index].during->last != frames_ - 1) {
            index = bodies_.size();
            bodies_.push_back({{box, logged.name.find("oneway") != std::string::npos},
                               logged.name + std::string(logged_mark),
                               std::vector<BodyMove>(frames_ > 1 ? 1 : 0, {{}, frames_ - 1}),
                               false,
                               Span{frames_, frames_}});
        }
        Body& body = bodies_[index];
        body.during->last = frames_;
        if (!body.moves.empty() && body.moves.back().delta == way) {
            ++body.moves.back().frames;
        } else {
            body.moves.push_back({way});
        }
        place = box.at(box.pos + way);
    }
}

std::optional<std::vector<Body>> MoveMaker::bodies() const {
    return bodies_.size() > own_bodies_ ? std::optional(bodies_) : std::nullopt;
}

Imported scene_of_rows(const Scene& level, std::span<const LogRow> rows, const RecordingOptions& options,
                       std::optional<MoveMaker>& maker) {
    Imported result{level};
    Scene& scene = result.scene;
    scene.moves.clear();
    scene.moves.reserve(rows.size());
    maker.emplace(level, options, is_printed_late(rows, options));
    const std::optional<ImportNote> scale = doubt_about_scale(rows, options);
    try {
        for (const LogRow& row : rows) {
            maker->add(row, scene.moves);
        }
    } catch (const InputError& error) {
        throw InputError("{}{}", error.what(), scale ? ". " + scale->with_hint() : "");
    }
    scene.lanes = {"recorded", "swept"};
    scene.lockstep = true;
    scene.gravity = 0; // The logged moves have it in them.
    scene.max_fall.reset();
    if (scene.moves.empty()) {
        return result;
    }
    scene.box = maker->first_box();
    if (std::optional<std::vector<Body>> bodies = maker->bodies()) {
        scene.grid.set_bodies(std::move(*bodies));
        result.remarks.emplace_back("Took the log's platforms as bodies.");
    }
    validate(scene);

    if (!rows.front().size) {
        result.remarks.emplace_back(
            fmt::format("The log has no w and h, so the box is {} px.", size_text(scene.box.size)),
            "--box sets that");
    }
    if (options.y_up && !options.y_zero) {
        result.remarks.emplace_back(
            fmt::format("Took the log's y = 0 to be the grid's bottom edge, at y = {}.", maker->y_zero()),
            "--y-zero changes that");
    }
    if (maker->is_late()) {
        result.warnings.emplace_back(
            "Each line has the move that led to its position, so took the lines as printed after the move. "
            "If the game has set a blocked speed to 0 by then, print before the collision code instead.");
    }
    if (scale) {
        result.warnings.push_back(*scale);
    } else if (const std::vector<int>& respawns = maker->respawns(); !respawns.empty()) {
        const bool is_mixed = respawns.size() > 2 && 4 * respawns.size() > scene.moves.size();
        result.warnings.emplace_back(fmt::format(
            "In {}, first in frame {}, the box goes more than two tiles past its move. {}",
            counted(respawns.size(), "frame"), respawns.front(),
            is_mixed
                ? "If the log has several boxes, such as enemies, print only the player's lines."
                : "Took that for a respawn or for lost lines, which are judged only with to_x and to_y."));
    }
    infer_conventions(rows, result);
    if (const std::optional<ImportNote> doubt = doubt_about_places(level, rows, options)) {
        result.warnings.push_back(*doubt);
    }
    return result;
}

Imported apply_recording(const Scene& scene, std::string bytes, const RecordingOptions& options) {
    constexpr std::size_t most_typed_by_hand = 100;
    const std::string text = without_noise(
        bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE") ? to_utf8(std::move(bytes)) : bytes);
    LogReader reader(find_log_layout(text));
    std::vector<LogRow> rows;
    const std::size_t end = text.find_last_of("\r\n") + 1;
    reader.read(std::string_view(text).substr(0, end), rows);
    const bool may_be_cut =
        end < text.size() && rows.size() > most_typed_by_hand && reader.ends_in_position();
    reader.read(may_be_cut ? "" : std::string_view(text).substr(end), rows);
    reader.check_commas();

    std::optional<MoveMaker> maker;
    Imported result = scene_of_rows(scene, rows, options, maker);
    reader.add_notes(result);
    if (result.scene.moves.empty()) {
        throw InputError("the log has {} of numbers, and a frame needs {}{}", counted(rows.size(), "row"),
                         rows.empty() ? "at least one"
                                      : "the next row, or to_x and to_y, to say where it ended",
                         result.warnings.empty() ? "" : ". " + result.warnings.front().text);
    }
    if (may_be_cut) {
        result.warnings.emplace_back("Left out the last line, which has no end and may have been cut off.");
    }
    return result;
}

} // namespace tileprobe

#include "core/import/logs/inference.hpp"

#include "core/algorithms/blocked.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

bool is_whole(double number) {
    return number == std::trunc(number);
}

bool has_whole_positions(std::span<const LogRow> rows) {
    return std::all_of(rows.begin(), rows.end(), [](const LogRow& row) {
        const Vec2 to = row.to.value_or(row.from);
        return is_whole(row.from.x) && is_whole(row.from.y) && is_whole(to.x) && is_whole(to.y);
    });
}

/// Whether the box was ever asked for a fraction of a pixel, and had the room to take it.
bool rounds_a_free_move(const Scene& scene) {
    Box box = scene.box;
    int frame = 0;
    return std::any_of(scene.moves.begin(), scene.moves.end(), [&](const Move& move) {
        const Request request{{move.from.value_or(box.pos),
                               {move.size.x.value_or(box.size.x), move.size.y.value_or(box.size.y)}},
                              move.delta,
                              {},
                              ++frame};
        box = request.box.at(*move.recorded);
        const Pair<bool> blocked = seems_blocked(scene.grid, request, box.pos, 0);
        return !move.ignore && std::any_of(both_axes.begin(), both_axes.end(), [&](Axis axis) {
            return !is_whole(move.delta[axis]) && !blocked[axis] &&
                   std::abs(box.pos[axis] - request.box.pos[axis] - move.delta[axis]) < 1;
        });
    });
}

/// The ratio that most steps have, if there is one.
std::optional<double> usual_ratio(std::vector<double> ratios) {
    if (ratios.size() < 3) {
        return std::nullopt;
    }
    std::nth_element(ratios.begin(), ratios.begin() + std::ssize(ratios) / 2, ratios.end());
    const double median = ratios[ratios.size() / 2];
    const auto close = std::count_if(ratios.begin(), ratios.end(),
                                     [&](double ratio) { return std::abs(ratio / median - 1) < 0.3; });
    return 2 * close > std::ssize(ratios) ? std::optional(median) : std::nullopt;
}

/// How a log lies on the level, if it is read in some way.
struct Fit {
    int frames = 0;
    int in_walls = 0;
    int off_the_map = 0;
    int standing = 0;

    int misplaced() const { return in_walls + off_the_map; }
};

Fit fit_of(const Scene& level, std::span<const LogRow> rows, const RecordingOptions& options) {
    constexpr std::size_t most_tried = 2'000;
    const MoveMaker maker(level, options);
    Fit fit;
    for (std::size_t index = 0; index < rows.size(); index += rows.size() / most_tried + 1) {
        const Box box = maker.box_of(rows[index]);
        const double margin = std::min(box.size.x, box.size.y) / 4;
        ++fit.frames;
        if (!level.grid.bounds().contains(box.centre())) {
            ++fit.off_the_map;
        } else if (!starts_free(level.grid, box.grown(-margin))) {
            ++fit.in_walls;
        } else if (!starts_free(level.grid, box.at(box.pos + Vec2{0, margin / 4})) &&
                   starts_free(level.grid, box.grown(-margin / 4))) {
            ++fit.standing;
        }
    }
    return fit;
}

} // namespace

void infer_conventions(std::span<const LogRow> rows, Imported& result) {
    Scene& scene = result.scene;
    if (const double fine = usual_tolerance(scene.grid.tile()); scene.tolerance == 1 && fine != 1) {
        scene.tolerance = fine;
        result.remarks.emplace_back(
            fmt::format("A tile is too small to be measured in pixels, so took a pixel to be {} units.",
                        fine),
            "--tolerance changes that");
    }
    if (scene.tolerance == 1 && !scene.conventions.whole_pixels && has_whole_positions(rows) &&
        rounds_a_free_move(scene)) {
        scene.conventions.whole_pixels = true;
        result.remarks.emplace_back(
            "The positions are whole and the moves are not, so took it that the game keeps to whole pixels.");
    }
}

bool is_printed_late(std::span<const LogRow> rows, const RecordingOptions& options) {
    int telling = 0;
    int late = 0;
    for (std::size_t index = 1; index < rows.size(); ++index) {
        const LogRow& before = rows[index - 1];
        const LogRow& row = rows[index];
        const Vec2 went = row.from - before.from;
        const Vec2 change = options.scaled_move(row) - options.scaled_move(before);
        for (const Axis axis : both_axes) {
            if (!row.starts_run && !before.to && went[axis] != 0 && change[axis] != 0) {
                ++telling;
                late += std::abs(went[axis] - options.scaled_move(row)[axis]) < std::abs(change[axis]) / 8
                            ? 1
                            : 0;
            }
        }
    }
    return late >= 4 && 3 * late > 2 * telling;
}

std::optional<ImportNote> doubt_about_scale(std::span<const LogRow> rows, const RecordingOptions& options) {
    std::vector<double> ratios;
    std::vector<double> ratios_by_dt;
    std::size_t unasked = 0; // steps that no scale would explain
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const LogRow& row = rows[index];
        const bool has_next = index + 1 < rows.size() && !rows[index + 1].starts_run;
        const Vec2 went = row.to.value_or(has_next ? rows[index + 1].from : row.from) - row.from;
        for (const Axis axis : both_axes) {
            if (const double asked = options.scaled_move(row)[axis]; asked * went[axis] > 0) {
                ratios.push_back(asked / went[axis]);
                ratios_by_dt.push_back(asked * row.dt.value_or(0) / went[axis]);
            } else if (went[axis] != 0) {
                ++unasked;
            }
        }
    }
    const double ratio = usual_ratio(ratios).value_or(1);
    // A game that saves up fractions goes a whole pixel on a tiny move.
    if (ratio < 3 && (ratio > 1.0 / 3 || has_whole_positions(rows) || 2 * unasked > ratios.size())) {
        return std::nullopt;
    }
    const auto rounded = [](double number) {
        return parse_number(fmt::format("{:.3g}", number)).value_or(1);
    };
    const double by_dt = options.times_dt ? ratio : usual_ratio(ratios_by_dt).value_or(0);
    const double divisor = by_dt / options.scale;
    const std::string mended = std::abs(divisor - 1) < 0.1          ? "dt"
                               : std::abs(divisor / 1000 - 1) < 0.1 ? "dt/1000"
                               : options.times_dt                   ? fmt::format("dt/{}", rounded(divisor))
                               : ratio > options.scale ? fmt::format("1/{}", rounded(ratio / options.scale))
                                                       : fmt::format("{}", rounded(options.scale / ratio));
    return ImportNote(fmt::format("The moves are about {} times the distance that the box travels{}.",
                                  rounded(ratio),
                                  ratio > 1 && !options.times_dt ? ", so they may be in px a second" : ""),
                      fmt::format("--scale {} mends that", mended));
}

std::optional<ImportNote> doubt_about_places(const Scene& level, std::span<const LogRow> rows,
                                             const RecordingOptions& options) {
    const Fit given = fit_of(level, rows, options);
    if (10 * given.misplaced() <= given.frames) {
        return std::nullopt;
    }
    Fit best;
    RecordingOptions better = options;
    for (const bool y_up : {options.y_up, !options.y_up}) {
        for (const Anchor anchor :
             {Anchor::corner, Anchor::centre, Anchor::feet, y_up ? Anchor::top_left : Anchor::bottom_left}) {
            RecordingOptions other = options;
            other.y_up = y_up;
            other.anchor = anchor;
            const Fit fit = fit_of(level, rows, other);
            if (10 * fit.misplaced() < given.misplaced() && fit.standing > 0 &&
                (best.frames == 0 ||
                 std::pair(fit.misplaced(), -fit.standing) < std::pair(best.misplaced(), -best.standing))) {
                best = fit;
                better = other;
            }
        }
    }
    if (best.frames > 0) {
        const std::string_view anchor = anchor_names.at(static_cast<std::size_t>(better.anchor));
        const std::string_view turn = better.y_up == options.y_up ? ""
                                      : better.y_up               ? ", with y pointing up"
                                                                  : ", with y pointing down";
        return ImportNote(fmt::format("In {}% of the frames the box is in a wall or off the map. It fits the "
                                      "level if the positions are its {}{}.",
                                      100 * given.misplaced() / given.frames, anchor, turn),
                          fmt::format("--anchor {}{} reads it so", anchor,
                                      better.y_up    ? " --y-up"
                                      : options.y_up ? " without --y-up"
                                                     : ""));
    }
    // A log that is mostly in the walls or off the map is more likely misread than a record of a bug.
    constexpr int enough = 10;
    return 2 * (given.frames >= enough ? given.misplaced() : given.off_the_map) > given.frames
               ? std::optional(ImportNote("In most frames the box is in a wall or off the map. Are the "
                                          "positions centres, does y point up, or are they not in pixels?",
                                          "See --anchor and --y-up"))
               : std::nullopt;
}

} // namespace tileprobe

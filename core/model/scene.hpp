#pragma once

#include "core/model/grid.hpp"
#include "core/model/limits.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tileprobe {

/// A field of a scene file that this version does not know. It is kept, so that saving loses nothing.
struct UnknownField {
    std::string name;
    std::string json;

    friend bool operator==(const UnknownField&, const UnknownField&) = default;
};

using UnknownFields = std::vector<UnknownField>;

struct Move {
    Vec2 delta;
    int frames = 1;
    Pair<std::optional<double>> size; ///< The box's width and height from this move on.
    std::optional<double> jump;       ///< Upward speed, tried in the first frame.
    std::optional<Vec2> from;         ///< Where every lane is put before the first frame.
    std::optional<Vec2> recorded;     ///< Where the user's game ended the frame.
    UnknownFields unknown;

    friend bool operator==(const Move&, const Move&) = default;
};

struct Lesson;

/// A scene's lesson, or none. Copies share it, and comparing looks at what it says. See lesson.hpp.
class SharedLesson {
public:
    SharedLesson() = default;
    explicit SharedLesson(Lesson lesson);

    explicit operator bool() const { return lesson_ != nullptr; }
    const Lesson& operator*() const { return *lesson_; }
    const Lesson* operator->() const { return lesson_.get(); }

    friend bool operator==(const SharedLesson& a, const SharedLesson& b);

private:
    std::shared_ptr<const Lesson> lesson_;
};

/// The part of a scene that is always small, and so is cheap to copy.
struct SceneSettings {
    std::string title;
    std::string notes;
    Box box{{0, 0}, {32, 32}};
    std::vector<std::string> lanes{"grid-probe", "rect-intersection"};
    bool lockstep = false;
    double tolerance = 1; ///< The size of a screen pixel in scene units.
    double gravity = 0;
    std::optional<double> max_fall;
    SharedLesson lesson;
    UnknownFields unknown;
    UnknownFields unknown_in_box;

    friend bool operator==(const SceneSettings&, const SceneSettings&) = default;
};

/// Everything that the user edits. Runs, traces and pictures are derived from it.
struct Scene : SceneSettings {
    Grid grid;
    std::vector<Move> moves;

    int frame_count() const;

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// Differences smaller than this are rounding, and are never reported.
constexpr double noise_floor(double tolerance) {
    return tolerance / 1000;
}

/// Whether two positions differ by more than rounding.
inline bool are_apart(Vec2 a, Vec2 b, double tolerance) {
    return max_norm(a - b) >= noise_floor(tolerance);
}

/// What a message calls the parts of a scene: `moves[0].frames` as in a file, or "Move 1" as on screen.
enum class Wording : std::uint8_t { file, screen };

/// Throws InputError, naming the field, the value and the limit, if `scene` is past any limit.
void validate(const Scene& scene, Wording wording = Wording::file);

} // namespace tileprobe

#include "core/model/scene.hpp"

#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

#include <numeric>

namespace tileprobe {
namespace {

void check_size(Axis axis, double size, TileSize tile) {
    const double limit = box_limit(tile)[axis];
    if (!(size > 0 && size <= limit)) {
        throw InputError("{} is {}, but it must be above 0 and at most {} ({} tiles)", words(axis).size, size,
                         limit, limits::box_tiles);
    }
}

void check_coordinate(std::string_view field, double value) {
    require_range(field, value, -limits::coordinate, limits::coordinate);
}

void check_speed(std::string_view field, double value, double limit) {
    require_range(field, value, -limit, limit, "128 tiles a frame");
}

void check_move(const Move& move, TileSize tile) {
    require_range("frames", move.frames, 1, limits::frames);
    for (const Axis axis : both_axes) {
        check_speed(words(axis).move, move.delta[axis], move_limit(tile)[axis]);
        if (move.size[axis]) {
            check_size(axis, *move.size[axis], tile);
        }
        check_coordinate("from", move.from.value_or(Vec2{})[axis]);
        check_coordinate("recorded", move.recorded.value_or(Vec2{})[axis]);
    }
    check_speed("jump", move.jump.value_or(0), move_limit(tile).y);
    if (move.recorded && move.frames != 1) {
        throw InputError("frames is {}, but a move with \"recorded\" lasts 1 frame", move.frames);
    }
}

} // namespace

int Scene::frame_count() const {
    return std::accumulate(moves.begin(), moves.end(), 0,
                           [](int sum, const Move& move) { return sum + move.frames; });
}

Vec2 move_limit(TileSize tile) {
    return tile * limits::move_tiles;
}

Vec2 box_limit(TileSize tile) {
    return tile * limits::box_tiles;
}

bool within_world(Vec2 position) {
    return std::abs(position.x) <= limits::coordinate && std::abs(position.y) <= limits::coordinate;
}

void validate(const Scene& scene) {
    const TileSize tile = scene.grid.tile();
    try {
        for (const Axis axis : both_axes) {
            check_coordinate(words(axis).pos, scene.box.pos[axis]);
            check_size(axis, scene.box.size[axis], tile);
        }
    } catch (const InputError& error) {
        throw InputError("box.{}", error.what());
    }
    require_range("the number of lanes", static_cast<double>(scene.lanes.size()), 1, limits::lanes);
    require_range("tolerance", scene.tolerance, limits::least_tolerance, limits::tolerance);
    check_speed("gravity", scene.gravity, move_limit(tile).y);
    require_range("max_fall", scene.max_fall.value_or(0), 0, move_limit(tile).y, "128 tiles a frame");

    std::int64_t frames = 0;
    for (std::size_t index = 0; index < scene.moves.size(); ++index) {
        try {
            check_move(scene.moves[index], tile);
        } catch (const InputError& error) {
            throw InputError("moves[{}].{}", index, error.what());
        }
        frames += scene.moves[index].frames;
    }
    if (frames > limits::frames) {
        throw InputError("moves last {} frames in all, but the limit is {}", frames, limits::frames);
    }
}

} // namespace tileprobe

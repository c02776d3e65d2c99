#include "core/io/bytes/encoding.hpp"
#include "core/io/scene/lesson_fields.hpp"
#include "core/io/scene/scene_file.hpp"
#include "core/lesson/pages.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

/// Collects the moves while the file is being parsed, so that a long recording is never held as JSON.
class MoveCollector {
public:
    explicit MoveCollector(FieldReader& fields) : fields_(fields) {}

    void add(const Json& item) {
        if (++count_ > limits::frames) {
            throw InputError("moves has more than {0} items, but the limit is {0} frames", limits::frames);
        }
        try {
            if (!error_) {
                moves_.push_back(fields_.move(JsonField(item, fmt::format("moves[{}]", moves_.size()))));
            }
        } catch (const InputError& error) {
            error_ = error.what(); // It waits: if the file is of a newer version, that is the thing to say.
        }
    }

    std::vector<Move> take() {
        if (error_) {
            throw InputError("{}", *error_);
        }
        return std::move(moves_);
    }

private:
    FieldReader& fields_;
    std::vector<Move> moves_;
    int count_ = 0;
    std::optional<std::string> error_;
};

void check_version(const JsonField& root) {
    if (!root.find("grid") && (root.find("layers") || root.find("levels"))) {
        throw InputError("this is a map, not a scene; make a scene of it with `tileprobe import`");
    }
    const JsonField version = root["version"];
    if (version.raw().is_number() && version.number() > scene_file_version) {
        throw InputError(
            "the file has version {}, which is newer than this program reads ({}); update tileprobe",
            version.number(), scene_file_version);
    }
    if (version.whole_number() != scene_file_version) {
        version.expected("1");
    }
}

Pair<int> read_whole_pair(const JsonField& field, std::string_view form) {
    if (!field.raw().is_array() || field.raw().size() != 2) {
        field.expected(form);
    }
    const std::vector<JsonField> items = field.items();
    return {items[0].whole_number(), items[1].whole_number()};
}

TileSize read_tile(const JsonField& tile) {
    return tile.raw().is_number() ? TileSize{tile.whole_number(), tile.whole_number()}
                                  : read_whole_pair(tile, "a whole number, or [width, height]");
}

GridLayout read_layout(const JsonField& root, std::optional<TileSize> usual_tile) {
    GridLayout layout;
    layout.tile = usual_tile && !root.find("tile") ? *usual_tile : read_tile(root["tile"]);
    if (const auto origin = root.find("origin")) {
        const Pair<int> first = read_whole_pair(*origin, "[column, row]");
        layout.origin = {first.x, first.y};
    }
    if (const auto outside = root.find("outside")) {
        if (outside->raw() != "empty" && outside->raw() != "solid") {
            outside->expected(R"("empty" or "solid")");
        }
        layout.outside_solid = outside->raw() == "solid";
    }
    return layout;
}

void read_settings(const JsonField& root, FieldReader& fields, SceneSettings& settings) {
    settings.box = fields.box(root["box"], settings.unknown_in_box);
    if (const auto title = root.find("title")) {
        settings.title = title->text();
    }
    if (const auto notes = root.find("notes")) {
        settings.notes = notes->text();
    }
    if (const auto lanes = root.find("lanes")) {
        settings.lanes = FieldReader::texts(*lanes);
    }
    if (const auto lockstep = root.find("lockstep")) {
        settings.lockstep = lockstep->boolean();
    }
    if (const auto tolerance = root.find("tolerance")) {
        settings.tolerance = tolerance->number();
    }
    if (const auto gravity = root.find("gravity")) {
        settings.gravity = gravity->number();
    }
    if (const auto max_fall = root.find("max_fall")) {
        settings.max_fall = max_fall->number();
    }
    settings.unknown =
        fields.others(root, {"version", "title", "notes", "tile", "grid", "origin", "outside", "box", "lanes",
                             "lockstep", "tolerance", "gravity", "max_fall", "moves", "lesson"});
}

} // namespace

Grid read_grid(const JsonField& root, std::optional<TileSize> usual_tile) {
    const JsonField grid = root["grid"];
    if (grid.raw().is_array() && !grid.raw().empty()) {
        check_grid_size(1, static_cast<std::int64_t>(grid.raw().size()));
    }
    std::vector<std::string_view> rows;
    for (const JsonField& row : grid.items()) {
        rows.emplace_back(row.text());
    }
    return Grid::from_rows(rows, read_layout(root, usual_tile));
}

LoadedScene parse_scene(std::string bytes) {
    const std::string text = to_utf8(std::move(bytes));
    FieldReader fields;
    MoveCollector moves(fields);
    const Json document =
        parse_json(text, {.streamed_list = "moves", .take_item = [&](const Json& item) { moves.add(item); }});

    const JsonField root(document);
    check_version(root);
    Scene scene;
    scene.grid = read_grid(root);
    read_settings(root, fields, scene);
    if (const auto list = root.find("moves"); list && !list->raw().is_array()) {
        list->expected("a list of moves in [ ]");
    }
    scene.moves = moves.take();
    validate(scene);
    if (const auto lesson = root.find("lesson")) {
        scene.lesson = SharedLesson(read_lesson(*lesson, scene.grid.tile(), fields));
        validate_lesson(scene);
    }
    return {std::move(scene), fields.take_warnings(), has_comments(text)};
}

LoadedScene parse_scene(std::string bytes, std::string_view source) {
    LoadedScene loaded = within(source, [&] { return parse_scene(std::move(bytes)); });
    for (std::string& warning : loaded.warnings) {
        warning = fmt::format("{}: {}", source, warning);
    }
    return loaded;
}

LoadedScene load_scene(const Path& path) {
    return parse_scene(read_file(path), shown(path));
}

} // namespace tileprobe

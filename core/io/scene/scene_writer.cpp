#include "core/io/scene/lesson_fields.hpp"
#include "core/io/scene/scene_file.hpp"

namespace tileprobe {
namespace {

void write_rules(const SceneSettings& settings, FieldWriter& fields) {
    const SceneSettings usual;
    if (settings.lanes != usual.lanes) {
        fields.add("lanes", texts_json(settings.lanes));
    }
    if (settings.lockstep) {
        fields.add("lockstep", "true");
    }
    if (settings.tolerance != usual.tolerance) {
        fields.add("tolerance", settings.tolerance);
    }
    if (settings.gravity != usual.gravity) {
        fields.add("gravity", settings.gravity);
    }
    if (settings.max_fall) {
        fields.add("max_fall", *settings.max_fall);
    }
}

} // namespace

void write_grid(const Grid& grid, FieldWriter& fields, std::size_t indent) {
    const GridLayout& layout = grid.layout();
    fields.add("tile", Vec2(layout.tile));
    if (layout.origin != Cell{}) {
        fields.add("origin", Vec2(Pair<int>{layout.origin.col, layout.origin.row}));
    }
    if (layout.outside_solid) {
        fields.add("outside", json_string("solid"));
    }
    std::vector<std::string> rows;
    for (int row = grid.range().rows.first; row <= grid.range().rows.last; ++row) {
        rows.push_back('"' + grid.row_text(row) + '"');
    }
    fields.add("grid", list_json(rows, indent));
}

std::string scene_text(const Scene& scene) {
    FieldWriter fields;
    fields.add("version", scene_file_version);
    if (!scene.title.empty()) {
        fields.add("title", json_string(scene.title));
    }
    if (!scene.notes.empty()) {
        fields.add("notes", json_string(scene.notes));
    }
    write_grid(scene.grid, fields, 2);
    fields.add("box", box_json(scene.box, scene.unknown_in_box));
    write_rules(scene, fields);
    if (!scene.moves.empty()) {
        std::vector<std::string> moves(scene.moves.size());
        std::transform(scene.moves.begin(), scene.moves.end(), moves.begin(), move_json);
        fields.add("moves", list_json(moves, 2));
    }
    if (scene.lesson) {
        fields.add("lesson", lesson_json(*scene.lesson));
    }
    fields.add(scene.unknown);
    return fields.on_many_lines(0) + "\n";
}

} // namespace tileprobe

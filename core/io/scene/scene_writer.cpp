#include "core/io/scene/lesson_fields.hpp"
#include "core/io/scene/level_fields.hpp"
#include "core/io/scene/scene_file.hpp"
#include "core/model/lesson.hpp"

namespace tileprobe {
namespace {

std::string acceptance_json(const Acceptance& accepted) {
    FieldWriter fields;
    fields.add(accepted.is_kind ? "kind" : "symptom", json_string(accepted.name));
    if (accepted.up_to) {
        fields.add("up_to", *accepted.up_to);
    }
    fields.add(accepted.unknown);
    return fields.on_one_line();
}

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
    if (settings.conventions.whole_pixels) {
        fields.add("whole_pixels", "true");
    }
    if (settings.conventions.feet == Feet::corners) {
        fields.add("feet", json_string("corners"));
    }
    if (!settings.accept.empty()) {
        std::vector<std::string> items(settings.accept.size());
        std::transform(settings.accept.begin(), settings.accept.end(), items.begin(), acceptance_json);
        fields.add("accept", list_json(items, 2));
    }
}

bool needs_version_2(const Grid& grid) {
    return !grid.is_plain() || !grid.legend().own().empty() ||
           grid.layout().solid_sides != GridLayout{}.solid_sides;
}

bool needs_version_2(const std::vector<Move>& moves) {
    return std::any_of(moves.begin(), moves.end(), [](const Move& move) {
        return move.drop || move.ignore || move.ground || !move.logged.empty() || !move.state.empty();
    });
}

bool needs_version_2(const SceneChanges& changes) {
    return (changes.grid && needs_version_2(*changes.grid)) ||
           (changes.moves && needs_version_2(*changes.moves));
}

bool needs_version_2(const std::vector<Condition>& conditions) {
    return std::any_of(conditions.begin(), conditions.end(),
                       [](const Condition& each) { return each.advice || each.ground; });
}

bool needs_version_2(const Scene& scene) {
    const auto page_does = [](const Page& page) {
        return page.exercise || needs_version_2(page.changes) || needs_version_2(page.claims) ||
               (page.attempt &&
                (needs_version_2(page.attempt->solution) || needs_version_2(page.attempt->goal)));
    };
    return needs_version_2(scene.grid) || needs_version_2(scene.moves) ||
           scene.conventions != Conventions{} || !scene.accept.empty() || !scene.scripts.empty() ||
           (scene.lesson && std::any_of(scene.lesson->pages.begin(), scene.lesson->pages.end(), page_does));
}

/// A field that meant nothing in version 1 must not come to life when its file becomes version 2.
UnknownFields kept_asleep(UnknownFields unknown, int version) {
    for (UnknownField& field : unknown) {
        field.name += version >= 2 && is_version_2_field(field.name) ? " (from version 1)" : "";
    }
    return unknown;
}

} // namespace

std::string scene_text(const Scene& scene) {
    FieldWriter fields;
    const int version = needs_version_2(scene) ? 2 : 1;
    fields.add("version", version);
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
        std::transform(scene.moves.begin(), scene.moves.end(), moves.begin(), [&](Move move) {
            move.unknown = kept_asleep(std::move(move.unknown), version);
            return move_json(move);
        });
        fields.add("moves", list_json(moves, 2));
    }
    if (!scene.scripts.empty()) {
        FieldWriter scripts;
        for (const auto& [name, source] : scene.scripts) {
            scripts.add(UnknownFields{{name, code_json(source, 4)}});
        }
        fields.add("scripts", scripts.on_many_lines(2));
    }
    if (scene.lesson) {
        Lesson lesson = *scene.lesson;
        for (Page& page : lesson.pages) {
            page.unknown = kept_asleep(std::move(page.unknown), version);
        }
        fields.add("lesson", lesson_json(lesson));
    }
    fields.add(kept_asleep(scene.unknown, version));
    return fields.on_many_lines(0) + "\n";
}

} // namespace tileprobe

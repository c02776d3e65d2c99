#include "core/model/lesson.hpp"

namespace tileprobe {

SharedLesson::SharedLesson(Lesson lesson) : lesson_(std::make_shared<const Lesson>(std::move(lesson))) {}

bool operator==(const SharedLesson& a, const SharedLesson& b) {
    return a.lesson_ == b.lesson_ || (a && b && *a == *b);
}

Scene with_changes(Scene scene, const SceneChanges& changes) {
    const auto replace = [](auto& part, const auto& change) {
        if (change) {
            part = *change;
        }
    };
    replace(scene.grid, changes.grid);
    replace(scene.box, changes.box);
    replace(scene.lanes, changes.lanes);
    replace(scene.gravity, changes.gravity);
    replace(scene.moves, changes.moves);
    return scene;
}

Scene page_scene(const Scene& lesson, std::size_t page) {
    const Page& shown = lesson.lesson->pages.at(page);
    Scene scene = with_changes(lesson, shown.changes);
    if (shown.exercise) {
        scene.scripts[std::string(Exercise::script)] = shown.exercise->starter;
        scene.lanes = {std::string(script_prefix).append(Exercise::script)};
    }
    return scene;
}

Scene solved_scene(const Scene& lesson, std::size_t page) {
    return with_changes(page_scene(lesson, page), lesson.lesson->pages.at(page).attempt.value().solution);
}

} // namespace tileprobe

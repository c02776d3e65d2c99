#include "core/lanes/lesson_scripts.hpp"

#include "core/lanes/lanes.hpp"
#include "core/model/lesson.hpp"

namespace tileprobe {

SharedLesson with_scripts_rebased(const SharedLesson& lesson, const Path& from, const Path& to) {
    if (!lesson) {
        return lesson;
    }
    const auto rebase = [&](SceneChanges& changes) {
        if (changes.lanes) {
            rebase_scripts(*changes.lanes, from, to);
        }
    };
    Lesson moved = *lesson;
    for (Page& page : moved.pages) {
        rebase(page.changes);
        if (page.attempt) {
            rebase(page.attempt->solution);
        }
    }
    return SharedLesson(std::move(moved));
}

} // namespace tileprobe

#pragma once

// Keeping a lesson sound: when it is read, and when the user's edits go back into it.

#include "core/model/lesson.hpp"

namespace tileprobe {

/// Throws InputError, naming the field, if a page is past a limit, or names a frame, a lane or a finding that
/// it does not have. A scene without a lesson passes.
void validate_lesson(const Scene& scene);

/// The reverse of page_scene(), for saving: `lesson` changed so that the page shows `edited`. A part that
/// the page overrides goes to the page, and the rest to the scene that all pages share.
/// Throws InputError if the edits take away something that a page needs, such as the lane of its goal.
Scene with_page_edits(const Scene& lesson, std::size_t page, const Scene& edited);

} // namespace tileprobe

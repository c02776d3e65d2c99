#pragma once

#include "core/io/bytes/files.hpp"
#include "core/model/scene.hpp"

namespace tileprobe {

/// `lesson` with rebase_scripts() applied to the lanes of its pages and solutions. It may be none.
SharedLesson with_scripts_rebased(const SharedLesson& lesson, const Path& from, const Path& to);

} // namespace tileprobe

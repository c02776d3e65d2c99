#pragma once

// The `lesson` field of a scene file.

#include "core/io/scene/scene_fields.hpp"
#include "core/model/lesson.hpp"

namespace tileprobe {

/// Checks types only: see validate_lesson(). A page's grid has tiles of size `tile` unless it says otherwise.
Lesson read_lesson(const JsonField& field, TileSize tile, FieldReader& fields);

/// For a field of the file's outermost object.
std::string lesson_json(const Lesson& lesson);

} // namespace tileprobe

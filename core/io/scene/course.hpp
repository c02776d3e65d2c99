#pragma once

// The lessons that are built into the program, from the folder lessons/.

#include "core/io/scene/scene_file.hpp"

namespace tileprobe {

inline constexpr std::string_view lesson_prefix = "lesson:";

struct CourseEntry {
    int number = 0;   ///< From 1.
    std::string name; ///< Without the number, such as "too-fast".
    std::string title;
    std::string summary;
    std::size_t pages = 0;
};

/// In teaching order. This reads every lesson, so keep the result.
std::vector<CourseEntry> course();

/// The lesson called "too-fast", "08-too-fast" or "8". With a page, as in "too-fast/2", it is that page's
/// scene, without the lesson. Throws InputError for any other name.
LoadedScene load_lesson(std::string_view name);

} // namespace tileprobe

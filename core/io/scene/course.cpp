#include "core/io/scene/course.hpp"

#include "core/io/bytes/embedded_file.hpp"
#include "core/model/error.hpp"
#include "core/model/lesson.hpp"
#include "core/model/text.hpp"

namespace tileprobe {

/// Named NN-name.json, and in that order. The build defines this.
std::span<const EmbeddedFile> lesson_files();

namespace {

std::string_view numbered_name(const EmbeddedFile& file) {
    return file.name.substr(0, file.name.rfind('.'));
}

std::string_view bare_name(const EmbeddedFile& file) {
    return numbered_name(file).substr(file.name.find('-') + 1);
}

const EmbeddedFile& find_lesson(std::string_view name) {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : lesson_files()) {
        names.push_back(bare_name(file));
        if (name == names.back() || name == numbered_name(file) ||
            parse_number(name) == static_cast<double>(names.size())) {
            return file;
        }
    }
    throw InputError("there is no lesson {}. {}, or a number from 1 to {}", quote(name),
                     suggestion(name, names), names.size());
}

Scene scene_of_page(const Scene& lesson, std::string_view number) {
    const std::size_t pages = lesson.lesson->pages.size();
    for (std::size_t page = 0; page < pages; ++page) {
        if (number == std::to_string(page + 1)) {
            Scene scene = page_scene(lesson, page);
            scene.lesson = {};
            return scene;
        }
    }
    throw InputError("there is no page {}; the lesson has pages 1 to {}", quote(number), pages);
}

} // namespace

std::vector<CourseEntry> course() {
    std::vector<CourseEntry> entries;
    for (const EmbeddedFile& file : lesson_files()) {
        const Scene scene = parse_scene(std::string(file.bytes)).scene;
        entries.push_back({static_cast<int>(entries.size()) + 1, std::string(bare_name(file)), scene.title,
                           scene.lesson->summary, scene.lesson->pages.size()});
    }
    return entries;
}

LoadedScene load_lesson(std::string_view name) {
    const std::size_t slash = name.find('/');
    LoadedScene loaded = parse_scene(std::string(find_lesson(name.substr(0, slash)).bytes));
    if (slash != std::string_view::npos) {
        loaded.scene = scene_of_page(loaded.scene, name.substr(slash + 1));
    }
    return loaded;
}

} // namespace tileprobe

#include "ui/state/commands/script_edits.hpp"

#include "core/io/bytes/embedded_file.hpp"
#include "core/io/bytes/regular_file.hpp"
#include "core/lanes/lanes.hpp"
#include "core/lanes/scripts.hpp"
#include "core/model/text.hpp"
#include "ui/state/commands/lane_edits.hpp"

namespace tileprobe {

/// Just template.lua. The build defines this.
std::span<const EmbeddedFile> script_templates();

namespace {

std::string unused_name(const Scripts& scripts, std::string_view wanted) {
    std::string stem(first_characters(wanted.empty() ? "mine" : wanted, limits::script_name_characters - 3));
    std::replace(stem.begin(), stem.end(), '.', '-');
    std::string name = stem;
    for (int number = 2; scripts.contains(name); ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    return name;
}

void add_script(Editor& editor, std::size_t lane, std::string_view stem, std::string_view source) {
    const std::string name = unused_name(editor.scene().scripts, stem);
    editor.document.edit_settings([&](SceneSettings& edited) {
        edited.scripts[name] = with_plain_newlines(source);
        put_lane(edited, lane, std::string(script_prefix) + name, editor.scene().has_recording());
    });
}

} // namespace

std::optional<std::size_t> script_lane_in_view(const Editor& editor) {
    const Scene& scene = editor.scene();
    std::optional<std::size_t> found;
    for (std::size_t lane = 0; lane < scene.lanes.size(); ++lane) {
        if (script_in(scene.scripts, scene.lanes[lane]) != nullptr && (!found || editor.solo == lane)) {
            found = lane;
        }
    }
    return found;
}

void write_script(Editor& editor, std::size_t lane) {
    const std::string name = lane < editor.scene().lanes.size() ? editor.scene().lanes[lane] : "";
    if (const std::string* source = script_in(editor.scene().scripts, name)) {
        add_script(editor, lane, name.substr(script_prefix.size()), *source);
    } else if (source_of(name) == LaneSource::lua) {
        embed_script(editor, lane, referred_file(editor.files.folder() / to_path(name)));
    } else {
        // Its first lines are about using it as a file.
        const std::string_view whole = script_templates().front().bytes;
        add_script(editor, lane, "mine", whole.substr(whole.find("-- move is called")));
    }
    if (const std::size_t count = editor.scene().lanes.size(); count > 2) {
        editor.solo = std::min(lane, count - 1); // A third of the window is too narrow to write in.
    }
    editor.show_details(Details::editor);
}

void embed_script(Editor& editor, std::size_t lane, const Path& file) {
    add_script(editor, lane, path_text(file.stem()), read_script(file));
}

void set_script(Editor& editor, const std::string& lane_name, const std::string& source) {
    const std::string* old = script_in(editor.scene().scripts, lane_name);
    if (old == nullptr) {
        return;
    }
    const auto change = std::mismatch(source.begin(), source.end(), old->begin(), old->end()).first;
    // A stroke that takes out more than a character must be undone on its own.
    const std::string place = fmt::format("{}:{}:{}", lane_name, std::count(source.begin(), change, '\n'),
                                          source.size() + 4 < old->size() ? editor.document.revision() : 0);
    editor.document.edit_in_series(std::hash<std::string>()(place), [&] {
        editor.document.edit_settings(
            [&](SceneSettings& edited) { edited.scripts[lane_name.substr(script_prefix.size())] = source; });
    });
}

void delete_script(Editor& editor, const std::string& lane_name) {
    editor.document.edit_settings([&](SceneSettings& edited) {
        edited.scripts.erase(lane_name.substr(script_prefix.size()));
        std::replace(edited.lanes.begin(), edited.lanes.end(), lane_name, SceneSettings{}.lanes.front());
    });
    editor.status = "Deleted the script. Undo brings it back";
}

} // namespace tileprobe

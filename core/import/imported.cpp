#include "core/import/imported.hpp"

#include "core/io/bytes/json_writer.hpp"
#include "core/io/scene/scene_file.hpp"

namespace tileprobe {

std::string ImportNote::with_hint() const {
    if (hint.empty()) {
        return text;
    }
    return text.ends_with('.') ? text.substr(0, text.size() - 1) + "; " + hint + "."
                               : text + " " + hint + ".";
}

std::string imported_json(const Imported& imported) {
    const auto sentences = [](const std::vector<ImportNote>& notes) {
        std::vector<std::string> texts(notes.size());
        std::transform(notes.begin(), notes.end(), texts.begin(),
                       [](const ImportNote& note) { return note.with_hint(); });
        return texts;
    };
    return json_line({{"version", 1},
                      {"level", imported.level},
                      {"layer", imported.layer},
                      {"solid", imported.scene.grid.solid_count()},
                      {"frames", imported.scene.frame_count()},
                      {"warnings", sentences(imported.warnings)},
                      {"remarks", sentences(imported.remarks)},
                      {"scene", JsonOut::parse(scene_text(imported.scene))}});
}

} // namespace tileprobe

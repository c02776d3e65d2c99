#pragma once

#include "core/model/scene.hpp"

namespace tileprobe {

/// Something that the user should know about an import.
struct ImportNote {
    ImportNote(std::string sentence, std::string flags = {})
        : text(std::move(sentence)), hint(std::move(flags)) {}

    std::string text;
    std::string
        hint; ///< Which flags change it, such as "--tile changes that". Only the command line shows this.

    std::string with_hint() const;
};

/// A valid scene made from someone's files, and what they should know about it.
struct Imported {
    Scene scene;
    std::vector<ImportNote> warnings; ///< What was not carried over, or looks wrong.
    std::vector<ImportNote> remarks;  ///< What was guessed.
    std::string level;                ///< The level and layer that were taken, where the map names them.
    std::string layer;
};

inline std::vector<ImportNote> import_notes(const std::vector<std::string>& sentences) {
    return {sentences.begin(), sentences.end()};
}

/// All of it as one line of JSON.
std::string imported_json(const Imported& imported);

} // namespace tileprobe

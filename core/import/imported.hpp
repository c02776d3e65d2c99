#pragma once

#include "core/model/scene.hpp"

namespace tileprobe {

/// A valid scene made from someone's files, and what they should know about it.
struct Imported {
    Scene scene;
    std::vector<std::string> warnings; ///< What was not carried over, or looks wrong.
    std::vector<std::string> remarks;  ///< What was guessed.
    std::string level;                 ///< The level and layer that were taken, where the map names them.
    std::string layer;
};

/// All of it as one line of JSON.
std::string imported_json(const Imported& imported);

} // namespace tileprobe

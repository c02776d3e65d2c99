#pragma once

#include "core/import/map_import.hpp"

namespace tileprobe {

/// The level that the chosen layers make. What was guessed or lost goes to `result`.
Grid level_grid(const MapSelection& selection, const MapChoices& choices, Imported& result);

} // namespace tileprobe

#pragma once

// Cutting a part out of a run, in time and in space.

#include "core/analysis/run.hpp"

namespace tileprobe {

/// Frames `first` to `last` as a scene with no gravity or jumps: each move is what the first lane was asked.
Scene excerpt(const Run& run, int first, int last);

/// The cells that the boxes of all lanes cover, or ask to, in frames `first` to `last`.
CellRange cells_visited(const Run& run, int first, int last);

/// `window` of `grid`, with a solid outside turned into solid cells.
Grid window_of(const Grid& grid, const CellRange& window);

CellRange with_margin(const CellRange& cells, int margin);

} // namespace tileprobe

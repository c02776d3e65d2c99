#pragma once

// A game's log, one row a frame. docs/importing.md describes the columns.

#include "core/import/imported.hpp"

namespace tileprobe {

struct RecordingOptions {
    bool centres = false; ///< Positions are the box's centre, and not a corner.
    bool y_up = false;    ///< y grows upward, so a position that is no centre is the bottom-left corner.
    /// The scene's y where the log's is 0. With y_up, by default the grid's bottom.
    std::optional<double> y_zero;
};

/// `scene` with the log's frames as its moves, and the lanes `recorded` and `swept` in lockstep.
/// The scene's box gives the size if the log has none. Throws InputError with the line and the cause.
Imported apply_recording(const Scene& scene, std::string bytes, const RecordingOptions& options = {});

} // namespace tileprobe

#pragma once

// What the frames of a log show about how it is meant.

#include "core/import/logs/recording.hpp"

namespace tileprobe {

/// Sets `whole_pixels`, and a tolerance for tiles of one unit, where the frames show the need; and says so.
void infer_conventions(std::span<const LogRow> rows, Imported& result);

/// Whether the steps between rows are the moves of the rows that they end at.
bool is_printed_late(std::span<const LogRow> rows, const RecordingOptions& options);

/// A warning, if the moves are in another unit than the positions.
std::optional<ImportNote> doubt_about_scale(std::span<const LogRow> rows, const RecordingOptions& options);

/// A warning, if the box is often in a wall or off the map. It names the options with which it would not be.
std::optional<ImportNote> doubt_about_places(const Scene& level, std::span<const LogRow> rows,
                                             const RecordingOptions& options);

} // namespace tileprobe

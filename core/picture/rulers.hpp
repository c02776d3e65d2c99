#pragma once

#include "core/model/cells.hpp"
#include "core/picture/painter.hpp"

namespace tileprobe {

/// The cells in view, and no further out than coordinates can go.
CellRange cells_in(const View& view, TileSize tile);

/// The part of the screen that the rulers leave free.
Box inside_rulers(const View& view, const Metrics& metrics, TileSize tile);

/// Column numbers along the top of the view, and row numbers down its left side.
void draw_rulers(Painter& painter, TileSize tile, const Palette& palette);

} // namespace tileprobe

#pragma once

#include "core/model/geometry.hpp"

#include <span>
#include <string>

namespace tileprobe {

/// A PNG file. `rgba` has four bytes a pixel, row by row from the top.
std::string png_bytes(Pair<int> size, std::span<const std::uint8_t> rgba);

} // namespace tileprobe

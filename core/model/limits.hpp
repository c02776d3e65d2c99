#pragma once

// What the program accepts. The limits keep every cell number inside an int and all work bounded.

#include <cstddef>
#include <cstdint>

namespace tileprobe::limits {

inline constexpr int grid_side = 16'384;
inline constexpr std::int64_t grid_cells = 32'000'000;
inline constexpr int tile = 4'096;
inline constexpr int box_tiles = 32;
inline constexpr int move_tiles = 128;
inline constexpr double least_tolerance = 0.01;
inline constexpr double tolerance = 4'096;
inline constexpr int frames = 1'000'000;
inline constexpr std::size_t editor_lanes = 4;
inline constexpr std::size_t lanes = 16;
inline constexpr int substeps = 64;
inline constexpr double coordinate = 1e9;
inline constexpr std::size_t file_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t trace_steps = 10'000;
inline constexpr std::size_t trace_reads = 100'000;

} // namespace tileprobe::limits

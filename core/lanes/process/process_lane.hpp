#pragma once

// A lane that runs in another process. docs/programs.md describes what it can do.

#include "core/lanes/program.hpp"

namespace tileprobe {

namespace limits {
inline constexpr std::size_t program_source_bytes = std::size_t{4} << 20U;
inline constexpr int program_reach = 256; ///< How many cells from the box's way a program may look.
} // namespace limits

/// It starts nothing until it is asked to resolve, and whatever is wrong then is a LaneFailure that begins
/// with `name`. `source` is the text of the script, or else the command.
std::shared_ptr<const Resolver> make_process_lane(std::string_view name, const Program& program,
                                                  std::string_view source);

} // namespace tileprobe

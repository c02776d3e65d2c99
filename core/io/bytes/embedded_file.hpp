#pragma once

#include <span>
#include <string_view>

namespace tileprobe {

/// A file that the build compiled into the program. See cmake/Embed.cmake.
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

} // namespace tileprobe

#include "core/lanes/ports.hpp"

#include "core/io/bytes/embedded_file.hpp"

#include <algorithm>

namespace tileprobe {

std::span<const EmbeddedFile> port_files();

std::string_view Language::port() const {
    const std::span<const EmbeddedFile> files = port_files();
    return std::find_if(files.begin(), files.end(),
                        [&](const EmbeddedFile& each) { return each.name == file; })
        ->bytes;
}

} // namespace tileprobe

#include "core/io/bytes/regular_file.hpp"

#include "core/io/bytes/system.hpp"
#include "core/model/error.hpp"

namespace tileprobe {

std::string read_regular_file(const Path& path, std::size_t most_bytes) {
    if (path_text(path).find('\0') != std::string::npos) {
        throw InputError("{}: a path cannot have a zero byte in it", shown(path));
    }
    std::error_code error;
    const bool is_regular = std::filesystem::is_regular_file(path, error);
    // To Windows, the size of a link is 0.
    const std::uintmax_t size = is_regular ? std::filesystem::file_size(end_of_links(path), error) : 0;
#ifdef __EMSCRIPTEN__
    if (!is_regular) {
        throw InputError("{} is missing. A page can only read the files that are dropped or picked together",
                         shown(path.filename()));
    }
#endif
    if (error || !is_regular) {
        throw InputError("{}: cannot be read: {}", shown(path),
                         error ? error.message() : "it is not a regular file");
    }
    if (size > most_bytes) {
        throw InputError("{}: the file has {} bytes, but the limit is {}", shown(path), size, most_bytes);
    }
    // The kernel's own files claim to be regular and empty, and reading some of them blocks.
    return size == 0 ? std::string() : read_file(path);
}

Path referred_file(const Path& path) {
#ifdef __EMSCRIPTEN__
    std::error_code missing;
    for (Path folder = path.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (std::filesystem::exists(folder / path.filename(), missing)) {
            return folder / path.filename();
        }
    }
#endif
    return path;
}

} // namespace tileprobe

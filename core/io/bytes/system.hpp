#pragma once

// What differs from system to system about files and the environment. posix/ and windows/ each define all of
// it, and also the functions on paths in files.hpp.

#include "core/io/bytes/files.hpp"

#include <cstdio>
#include <memory>
#include <optional>

namespace tileprobe {

/// The value of an environment variable. Empty if it is not set.
std::string environment(const char* variable);
/// Whether a folder that PATH lists has that program.
bool is_on_path(const char* program);

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

enum class Opening {
    read,
    update,    ///< It must be there, and keeps its bytes.
    overwrite, ///< It need not be there.
    create     ///< It must not be there.
};

/// Bytes pass unchanged. Null if it fails, with the cause in errno.
File open_stream(const Path& path, Opening opening);
/// Makes the file if need be, and holds a lock on it for as long as it is open. Null if another has the lock.
File open_locked(const Path& path);
/// False if it fails, with the cause in errno.
bool reach_disk(std::FILE* file);

/// When the file was last written, in the finest ticks that the system has. Empty if it is not there.
std::optional<std::int64_t> write_time(const Path& path);
/// Where `path` leads, if it is a link. Throws std::system_error.
Path end_of_links(Path path);
/// Puts `file` in the place of `target`, in one step. Throws std::system_error.
void move_over(const Path& file, const Path& target);

} // namespace tileprobe

#pragma once

#include "core/io/bytes/files.hpp"

#include <optional>

namespace tileprobe {

/// What tells one version of a file from the next without reading it.
struct FileVersion {
    std::int64_t time = 0;
    std::uintmax_t size = 0;

    friend bool operator==(const FileVersion&, const FileVersion&) = default;
};

/// Empty if there is no such file.
inline std::optional<FileVersion> version_of(const Path& file) {
    std::error_code no_time;
    std::error_code no_size;
    const FileVersion now{
        static_cast<std::int64_t>(std::filesystem::last_write_time(file, no_time).time_since_epoch().count()),
        std::filesystem::file_size(file, no_size)};
    return no_time || no_size ? std::nullopt : std::optional(now);
}

} // namespace tileprobe

#pragma once

#include "core/io/bytes/system.hpp"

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
    std::error_code no_size;
    const std::optional<std::int64_t> time = write_time(file);
    const std::uintmax_t size = std::filesystem::file_size(file, no_size);
    return time && !no_size ? std::optional(FileVersion{*time, size}) : std::nullopt;
}

} // namespace tileprobe

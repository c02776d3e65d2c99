#pragma once

#include "core/io/bytes/files.hpp"

namespace tileprobe {

/// The bytes of a file that another file names. That one may come from a stranger, so pipes and devices,
/// which can block or never end, are refused unread with an InputError. So is a file over `most_bytes`.
std::string read_regular_file(const Path& path, std::size_t most_bytes);

/// Where the file is that another names as `path`. A page is handed files without their folders, so there it
/// may also be in a folder further up, by its name alone.
Path referred_file(const Path& path);

} // namespace tileprobe

#pragma once

// Reading and writing whole files. Every failure is an InputError that names the file and the cause.

#include <filesystem>
#include <string>
#include <string_view>

namespace tileprobe {

using Path = std::filesystem::path;

// All text in the program is UTF-8, which is not how every system spells its paths.
Path to_path(std::string_view utf8);
std::string path_text(const Path& path);
/// The path as it may be shown in a message.
std::string shown(const Path& path);

/// Whether the path means the same in every working folder.
bool is_full_path(const Path& path);
/// Absolute, and with no "." or ".." in it. An empty path is the working folder.
Path full_path(const Path& path);
/// Absolute, and with links resolved, because ".." in a linked folder leads to the parent of the link's
/// target. An empty path is the working folder.
Path real_path(const Path& path);

/// The bytes of a file of at most limits::file_bytes.
std::string read_file(const Path& path);
std::string read_standard_input();

/// Writes the whole file or nothing: the bytes go to a new file beside it, which then takes its place.
/// A symbolic link is followed, and the permissions of an existing file are kept.
void write_file(const Path& path, std::string_view bytes);

} // namespace tileprobe

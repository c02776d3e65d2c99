#pragma once

#include "core/io/bytes/files.hpp"

namespace tileprobe::test {

/// A new folder, with a space and a non-ASCII letter in its name, that is removed with all in it.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const Path& path() const { return path_; }
    /// The path of `name` in the folder, as an argument for the program.
    std::string operator/(std::string_view name) const { return path_text(path_ / to_path(name)); }
    /// Writes a file, with any folders on the way, and returns its path.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    Path path_;
};

} // namespace tileprobe::test

#pragma once

#include "ui/state/prompts.hpp"

namespace tileprobe {

/// Where the file browser is, and what it shows there.
class FolderListing {
public:
    struct Entry {
        std::string name;
        bool is_folder = false;
    };

    explicit FolderListing(const FileRequest& request);

    void enter(const Path& folder);
    void show_all(bool all);
    /// Acts on `name`, which may be a whole path: enters it if it is a folder, else returns the file.
    std::optional<Path> confirm();

    const Path& folder() const { return folder_; }
    const std::vector<Entry>& entries() const { return entries_; }
    bool shows_all() const { return all_; }
    /// Why the folder cannot be listed, if it cannot.
    const std::string& problem() const { return problem_; }

    std::string name;

private:
    std::vector<std::string> extensions_;
    std::string suggested_name_;
    Path folder_;
    std::vector<Entry> entries_;
    std::string problem_;
    bool all_ = false;
};

} // namespace tileprobe

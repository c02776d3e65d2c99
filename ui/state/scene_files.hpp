#pragma once

#include "core/io/scene_file.hpp"
#include "ui/state/prompts.hpp"
#include "ui/state/recovery.hpp"
#include "ui/state/settings.hpp"

namespace tileprobe {

/// Where a scene came from.
struct SceneOrigin {
    Path file;            ///< Empty for a scene that has no file yet.
    Path folder;          ///< Where its script paths start, if it has no file.
    bool is_saved = true; ///< False if closing it would lose something.
};

/// What the owner of the document does as files come and go.
struct FileHooks {
    /// After the document was reset. `again` means that it is the same file, changed on disk.
    std::function<void(bool again)> opened;
    std::function<Scene()> scene_to_save;
    std::function<void(const Scene&)> saved;
    std::function<bool()> has_unsaved_work;
};

/// Throws InputError unless the editor can show `scene`, and open its lanes from `folder`.
void require_openable(const Scene& scene, const Path& folder);

/// The document's file: opening, saving, changes on disk, and the recovery copy. It never loses work unasked.
/// A failure throws InputError, and leaves the open scene and the file as they were.
class SceneFiles {
public:
    SceneFiles(Host& host, Document& document, Prompts& prompts, Settings& settings, FileHooks hooks);

    const Path& file() const { return file_; }
    const Path& folder() const { return folder_; }
    /// The file's name without its ending, or "scene".
    std::string stem() const;

    /// Runs `then` now, or once the user has said what to do with unsaved work.
    void guard(Action then);
    /// Makes `loaded` the open scene, without asking.
    void adopt(LoadedScene loaded, const SceneOrigin& origin, bool again = false);
    /// Opens a scene that exists nowhere else, once the user has said what to do with unsaved work.
    void adopt_unsaved(Scene scene);
    /// `file` may be empty. A scene that the editor cannot show is refused before any question.
    void open(const Path& file, LoadedScene loaded);
    /// Asks the user for a file, starting in the scene's folder.
    void ask_to_open(std::string title, std::vector<std::string> extensions,
                     std::function<void(const Path&)> chosen);

    void save(const Action& then = {});
    void save_as(const Action& then = {});

    /// Looks for changes on disk and keeps the recovery copy fresh. Returns whether the screen must change.
    bool poll(double now);
    /// Offers back work that an earlier start left unsaved.
    void offer_recovery();
    /// The user has chosen to leave, so nothing is to be offered back.
    void close() { recovery_.discard(); }

private:
    /// What tells one version of a file from the next without reading it.
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    std::optional<Stamp> stamp() const;
    void write(const Path& file, const Action& then);
    void write_now(const Path& file);
    bool check_disk();
    void keep_recovery(double now);

    Host& host_;
    Document& document_;
    Prompts& prompts_;
    Settings& settings_;
    FileHooks hooks_;
    Recovery recovery_;
    Path file_;
    Path folder_;
    bool has_comments_ = false;
    std::optional<Stamp> known_stamp_;
    std::optional<Stamp> last_seen_stamp_;
    std::optional<std::uint64_t> kept_revision_;
    double keep_after_ = 0;
    bool recovery_failed_ = false;
};

} // namespace tileprobe

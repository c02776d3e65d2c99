#pragma once

#include "core/model/scene.hpp"
#include "ui/host.hpp"

#include <future>

namespace tileprobe {

/// Unsaved work that a program which is no longer running has left behind.
struct Orphan {
    Path scene_file;
    Path source; ///< The file that was being edited, or empty.
};

/// Keeps a copy of unsaved work in the config folder. Each running editor has its own, guarded by a lock.
class Recovery {
public:
    explicit Recovery(Host& host);

    /// Whether the last copy has been written. Throws InputError if that failed.
    bool ready();
    /// Writes the copy, on another thread where there are any. Only call it when ready().
    void keep(Scene scene, const Path& source);
    void discard();

    /// The newest one, which is now locked against other editors.
    std::optional<Orphan> find_orphan();
    /// Goes on with the orphan's file as this editor's own, so that the work is never without a copy.
    void take_over(const Orphan& orphan);
    static void remove(const Path& scene_file);

private:
    Host& host_;
    Path folder_;
    Path scene_file_;
    bool claimed_ = false;
    Scene snapshot_; // outlives the write, so that its grid is dropped on the thread that edits
    std::future<void> writing_;
};

} // namespace tileprobe

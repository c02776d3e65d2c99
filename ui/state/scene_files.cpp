#include "ui/state/scene_files.hpp"

#include "core/io/json_reader.hpp"
#include "core/io/lanes.hpp"
#include "core/io/lesson_scripts.hpp"
#include "core/model/error.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace tileprobe {
namespace {

Path full_path(const Path& path) {
    std::error_code no_working_folder;
    return std::filesystem::absolute(path.empty() ? "." : path, no_working_folder).lexically_normal();
}

} // namespace

void require_openable(const Scene& scene, const Path& folder) {
    validate_for_editor(scene);
    open_lanes(scene.lanes, folder);
}

SceneFiles::SceneFiles(Host& host, Document& document, Prompts& prompts, Settings& settings, FileHooks hooks)
    : host_(host),
      document_(document),
      prompts_(prompts),
      settings_(settings),
      hooks_(std::move(hooks)),
      recovery_(host) {}

std::string SceneFiles::stem() const {
    return file_.empty() ? "scene" : path_text(file_.stem());
}

void SceneFiles::guard(Action then) {
    if (!hooks_.has_unsaved_work()) {
        then();
        return;
    }
    prompts_.ask({"Save your changes?",
                  fmt::format("{} has changes that are not saved.",
                              file_.empty() ? "This scene" : shown(file_.filename())),
                  {{"Save", [this, then] { save(then); }}, {"Discard", std::move(then)}, {"Cancel", {}}}});
}

void SceneFiles::adopt(LoadedScene loaded, const SceneOrigin& origin, bool again) {
    const Path file = origin.file.empty() ? Path() : full_path(origin.file);
    const Path folder = file.empty() ? full_path(origin.folder) : file.parent_path();
    require_openable(loaded.scene, folder);

    document_.reset(std::move(loaded.scene), origin.is_saved);
    file_ = file;
    folder_ = folder;
    has_comments_ = loaded.has_comments;
    known_stamp_ = last_seen_stamp_ = stamp();
    if (!file_.empty()) {
        settings_.add_recent(file_);
    }
    hooks_.opened(again);
    if (!loaded.warnings.empty() && !again) {
        prompts_.tell("Opened, with warnings", fmt::format("{}", fmt::join(loaded.warnings, "\n")));
    }
}

void SceneFiles::adopt_unsaved(Scene scene) {
    guard([this, scene = std::move(scene)] { adopt({scene}, {.folder = folder_, .is_saved = false}); });
}

void SceneFiles::open(const Path& file, LoadedScene loaded) {
    within(shown(file), [&] { require_openable(loaded.scene, file.parent_path()); });
    if (!hooks_.has_unsaved_work()) {
        adopt(std::move(loaded), {.file = file});
        return;
    }
    // It is read again after the question, because saving may have just changed it.
    guard([this, file] { adopt(load_scene(file), {.file = file}); });
}

void SceneFiles::ask_to_open(std::string title, std::vector<std::string> extensions,
                             std::function<void(const Path&)> chosen) {
    prompts_.request_file({.title = std::move(title),
                           .extensions = std::move(extensions),
                           .suggestion = folder_ / "",
                           .chosen = std::move(chosen)});
}

void SceneFiles::save(const Action& then) {
    if (file_.empty()) {
        save_as(then);
    } else if (const std::optional<Stamp> now = stamp(); now && now != known_stamp_) {
        prompts_.ask({"Overwrite the newer file?",
                      fmt::format("Another program has changed {} since it was opened.", shown(file_)),
                      {{"Save as…", [this, then] { save_as(then); }},
                       {"Overwrite", [this, then] { write(file_, then); }},
                       {"Cancel", {}}}});
    } else {
        write(file_, then);
    }
}

void SceneFiles::save_as(const Action& then) {
    prompts_.request_file({.title = "Save the scene as",
                           .saving = true,
                           .extensions = {".json"},
                           .suggestion = file_.empty() ? folder_ / "scene.json" : file_,
                           .chosen = [this, then](const Path& file) { write(full_path(file), then); }});
}

void SceneFiles::write(const Path& file, const Action& then) {
    const Action go_on = [this, file, then] {
        write_now(file);
        if (then) {
            then();
        }
    };
    if (has_comments_ && file == file_) {
        prompts_.ask(
            {"Drop the file's comments?",
             fmt::format("{} has comments, and saving over it removes them.", shown(file)),
             {{"Save as…", [this, then] { save_as(then); }}, {"Drop the comments", go_on}, {"Cancel", {}}}});
    } else {
        go_on();
    }
}

void SceneFiles::write_now(const Path& file) {
    Scene scene = hooks_.scene_to_save();
    const auto rebase = [&](SceneSettings& settings) {
        rebase_scripts(settings.lanes, folder_, file.parent_path());
        settings.lesson = with_scripts_rebased(settings.lesson, folder_, file.parent_path());
    };
    rebase(scene);
    host_.save_file(file, scene_text(scene));

    document_.edit_settings(rebase);
    document_.mark_saved();
    file_ = file;
    folder_ = file.parent_path();
    has_comments_ = false;
    known_stamp_ = last_seen_stamp_ = stamp();
    settings_.add_recent(file_);
    recovery_.discard();
    kept_revision_.reset();
    hooks_.saved(scene);
}

std::optional<SceneFiles::Stamp> SceneFiles::stamp() const {
    std::error_code no_time;
    std::error_code no_size;
    const Stamp now{std::filesystem::last_write_time(file_, no_time),
                    std::filesystem::file_size(file_, no_size)};
    return no_time || no_size ? std::nullopt : std::optional(now);
}

bool SceneFiles::poll(double now) {
    keep_recovery(now);
    return !prompts_.any() && check_disk();
}

bool SceneFiles::check_disk() {
    const std::optional<Stamp> now = stamp();
    // A file that is still being written looks different every time, so wait until it holds still.
    if (now != std::exchange(last_seen_stamp_, now) || now == known_stamp_) {
        return false;
    }
    known_stamp_ = now;
    // Whatever happens next, what is on screen is no longer what is on disk.
    const bool had_edits = hooks_.has_unsaved_work();
    document_.mark_unsaved();
    if (!now) {
        return true;
    }
    const Action reload = [this] { adopt(load_scene(file_), {.file = file_}, true); };
    if (had_edits) {
        prompts_.ask({"The file has changed on disk",
                      fmt::format("Another program has changed {}, and you have edits that are not saved.",
                                  shown(file_)),
                      {{"Reload, and drop my edits", reload}, {"Keep my edits", {}}},
                      1});
    } else {
        reload();
    }
    return true;
}

void SceneFiles::keep_recovery(double now) {
    try {
        if (!recovery_.ready()) {
            return;
        }
        if (!hooks_.has_unsaved_work()) {
            recovery_.discard();
            kept_revision_.reset();
        } else if (kept_revision_ != document_.revision() && now >= keep_after_) {
            kept_revision_ = document_.revision();
            keep_after_ = now + 1;
            // A scene with no file has only its folder to be found again by.
            recovery_.keep(hooks_.scene_to_save(), file_.empty() ? folder_ / "" : file_);
        }
    } catch (const InputError& error) {
        if (!std::exchange(recovery_failed_, true)) {
            throw InputError("Unsaved work cannot be kept safe from a crash, so save often. {}",
                             error.what());
        }
    }
}

void SceneFiles::offer_recovery() {
    const std::optional<Orphan> orphan = recovery_.find_orphan();
    if (!orphan) {
        return;
    }
    const Path file = orphan->source.has_filename() ? orphan->source : Path();
    const Action restore = [this, orphan, file] {
        adopt(load_scene(orphan->scene_file), {.file = file, .folder = orphan->source, .is_saved = false});
        std::error_code unreadable;
        has_comments_ = std::filesystem::is_regular_file(file, unreadable) && has_comments(read_file(file));
        recovery_.take_over(*orphan);
    };
    const Action discard = [this, orphan] {
        Recovery::remove(orphan->scene_file);
        offer_recovery();
    };
    prompts_.ask({"Restore unsaved work?",
                  fmt::format("tileprobe ended while {} had changes that were not saved.",
                              file.empty() ? "a new scene" : shown(file)),
                  {{"Restore", [this, restore] { guard(restore); }}, {"Discard", discard}, {"Not now", {}}}});
}

} // namespace tileprobe

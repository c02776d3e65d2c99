#include "ui/state/editor.hpp"

#include "core/io/lanes.hpp"
#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"
#include "ui/state/commands.hpp"
#include "ui/state/starter_scenes.hpp"

namespace tileprobe {
namespace {

constexpr std::chrono::milliseconds work_per_update{8};

Settings stored_settings(const Host& host) {
    try {
        return host.config_folder().empty()
                   ? Settings{}
                   : parse_settings(read_file(host.config_folder() / "settings.json"));
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

Editor::Editor(Host& system)
    : host(system),
      settings(stored_settings(host)),
      files(host, document, prompts, settings,
            {.opened = [this](bool again) { on_opened(again); },
             .scene_to_save = [this] { return lesson.active() ? lesson.with_edits() : scene(); },
             .saved =
                 [this](const Scene& saved) {
                     lesson.note_saved(saved);
                     simulation.set_folder(files.folder());
                     status = "Saved " + shown(files.file());
                 },
             .has_unsaved_work = [this] { return has_unsaved_work(); }}),
      stored_settings_(settings) {
    document.before_painting = [this] { maps.pause(); };
    files.adopt({welcome_scene()}, {});
    simulation.sync();
    simulation.work(std::chrono::seconds(1));
    playback.go_to(run().first_difference().value_or(1));
    catch_up();
    camera.frame_scene(scene().grid, view().action(), CameraRig::Shot::close);
    arrival_ = Arrival::done;
}

Editor::~Editor() {
    save_settings();
}

void Editor::attempt(const Action& action) {
    try {
        action();
    } catch (const InputError& error) {
        tool.cancel();
        drive.stop();
        prompts.tell("That did not work", error.what());
    } catch (const std::bad_alloc&) {
        prompts.tell("That did not work", "There is not enough memory.");
    }
}

void Editor::run_posted() {
    catch_up();
    for (const Action& action : std::exchange(posted_, {})) {
        attempt(action);
        catch_up();
    }
}

void Editor::update(double now) {
    // After an idle spell, no time has passed for playing or driving.
    const double seconds =
        playback.playing() || moving_ ? std::clamp(now - last_update_.value_or(now), 0.0, 0.25) : 0;
    last_update_ = now;

    run_posted();
    if (!simulation.waiting()) {
        playback.advance(seconds, view());
    }
    moving_ = false;
    if (drive.active()) {
        attempt([&] { moving_ = drive.advance(seconds, settings.drive, run()); });
        playback.go_to(limits::frames);
    }
    catch_up();
    simulation.work(work_per_update);
    simulation.show(playback.moment().frame);
    arrive();
    if (arrival_ == Arrival::done) {
        links.aim_camera();
    }
    lesson.update();
    attempt([&] { searches.update(); });
    catch_up();
    maps.update();
}

void Editor::catch_up() {
    simulation.sync();
    playback.fit(run().frame_count());
    if (run().frames_done() < playback.moment().frame) {
        simulation.work(work_per_update);
    }
    simulation.show(playback.moment().frame);
}

void Editor::arrive() {
    if (arrival_ == Arrival::first_fault && (run().has_fault() || run().finished())) {
        playback.go_to(run().next_fault(0).value_or(1));
        catch_up();
        arrival_ = Arrival::framing;
    }
    if (simulation.waiting() || arrival_ == Arrival::first_fault) {
        return;
    }
    if (arrival_ == Arrival::framing) {
        camera.frame_scene(scene().grid, view().action());
    } else if (settings.follow && followed_frame_ != view().frame() && !tool.grip()) {
        camera.keep_in_view(view().action());
    }
    arrival_ = Arrival::done;
    followed_frame_ = view().frame();
}

bool Editor::busy() const {
    return !posted_.empty() || playback.playing() || moving_ || !run().finished() ||
           arrival_ != Arrival::done || maps.busy() || searches.busy();
}

bool Editor::poll(double now) {
    if (now < next_poll_) {
        return false;
    }
    next_poll_ = now + 0.4;
    save_settings();
    bool changed = true; // unless the next line gets to its end
    attempt([&] { changed = files.poll(now); });
    if (simulation.reload_scripts()) {
        status = "Reloaded the script";
        changed = true;
    }
    catch_up();
    return changed;
}

void Editor::save_settings() {
    if (settings == stored_settings_ || host.config_folder().empty()) {
        return;
    }
    stored_settings_ = settings;
    try {
        std::error_code reported_by_the_write;
        std::filesystem::create_directories(host.config_folder(), reported_by_the_write);
        write_file(host.config_folder() / "settings.json", settings_text(settings));
    } catch (const InputError& error) {
        status = error.what();
    }
}

void Editor::on_opened(bool again) {
    tool.release();
    drive.stop();
    simulation.set_folder(files.folder());
    status = again ? "Reloaded " + shown(files.file()) : "";
    if (!again) {
        start_at({1, 0});
        arrival_ = scene().lanes.front() == Lane::recorded_name ? Arrival::first_fault : Arrival::framing;
    }
    lesson.begin(again);
}

void Editor::start_at(Moment moment) {
    playback.go_to(moment.frame, moment.step);
    arrival_ = Arrival::framing;
}

void Editor::start_frame_at(Vec2 pos) {
    const std::optional<std::size_t> index = current_move();
    if (!index || (view().frame() == 1 && !scene().moves.front().from)) {
        document.edit_settings([&](SceneSettings& edited) { edited.box.pos = pos; });
        return;
    }
    // Only a move can put the box somewhere, so the frame must become the first of one.
    Move before = scene().moves[*index];
    Move rest = before;
    before.frames = view().frame() - run().schedule().first_frame_of(*index);
    rest.frames -= before.frames;
    rest.from = pos;
    rest.jump = before.frames > 0 ? std::nullopt : rest.jump;
    document.replace_moves(*index, 1, before.frames > 0 ? std::vector{before, rest} : std::vector{rest});
}

void Editor::key(const KeyEvent& event) {
    const bool plain = event.chord.modifiers == Modifiers{};
    if ((plain || !event.down) && drive.key(event.physical, event.down)) {
        return;
    }
    if (event.chord.key == Key::space) {
        if (!event.down && space_ == Space::held) {
            post([this] { playback.toggle(view()); });
        }
        space_ = event.down ? std::max(space_, Space::held) : Space::up;
    } else if (event.down) {
        post([this, event] {
            if (tool.grip() && event.chord.key != Key::escape) {
                return; // A command could take away the very thing that is being dragged.
            }
            if (const EditorCommand* command = command_for(event.chord);
                command != nullptr && (command->repeats || !event.repeat)) {
                run_command(*command, *this);
            }
        });
    }
}

void Editor::release_keys() {
    drive.release_keys();
    space_ = Space::up;
}

void Editor::open(const Path& file) {
    std::string bytes = read_file(file);
    switch (file_kind(file, bytes)) {
    case FileKind::scene: files.open(file); break;
    case FileKind::map: importing.begin_map(open_map(file)); break;
    case FileKind::recording: importing.begin_recording(shown(file.filename()), std::move(bytes)); break;
    case FileKind::script: open_script(std::min(scene().lanes.size(), limits::editor_lanes - 1), file); break;
    }
}

void Editor::paste(const std::string& text) {
    if (is_link(text)) {
        links.open(text);
        return;
    }
    within("The clipboard", [&] {
        const FileKind kind = file_kind({}, text);
        if (kind == FileKind::map) {
            importing.begin_map(parse_map(text));
            return;
        }
        if (kind == FileKind::recording) {
            importing.begin_recording("the pasted log", text);
            return;
        }
        Scene pasted = parse_scene(text).scene;
        open_lanes(pasted.lanes, files.folder());
        if (pasted.lesson || lesson.active()) {
            files.guard(
                [this, pasted] { files.adopt({pasted}, {.folder = files.folder(), .is_saved = false}); });
        } else {
            replace_scene(std::move(pasted));
        }
    });
}

void Editor::replace_scene(Scene replacement) {
    set_driving(false);
    document.replace_scene(std::move(replacement));
    on_opened(false);
    status = "Undo brings back the scene from before";
}

void Editor::open_script(std::size_t lane, const Path& file) {
    std::vector<std::string> name{path_text(file.filename())};
    rebase_scripts(name, file.parent_path(), files.folder());
    if (!is_script_name(name.front())) {
        throw InputError("{}: a script's name must end in .lua", shown(file));
    }
    set_lane(lane, name.front());
}

void Editor::jump_to(int frame, int step) {
    playback.go_to(frame, step);
    arrival_ = arrival_ == Arrival::first_fault ? Arrival::framing : arrival_;
    catch_up();
    if (!simulation.waiting()) {
        camera.keep_in_view(view().action());
    }
}

void Editor::set_lane(std::size_t lane, const std::string& name) {
    open_lane(name, files.folder());
    document.edit_settings([&](SceneSettings& edited) {
        edited.lanes.resize(std::max(edited.lanes.size(), std::min(lane, edited.lanes.size()) + 1));
        edited.lanes[std::min(lane, edited.lanes.size() - 1)] = name;
    });
}

void Editor::add_lane() {
    const std::vector<std::string>& names = scene().lanes;
    const auto unused =
        std::find_if(algorithms().rbegin(), algorithms().rend(), [&](const Algorithm& algorithm) {
            return std::find(names.begin(), names.end(), algorithm.name) == names.end();
        });
    set_lane(names.size(), std::string(unused->name));
}

void Editor::remove_lane(std::size_t lane) {
    if (lane < scene().lanes.size()) {
        document.edit_settings([&](SceneSettings& edited) {
            edited.lanes.erase(edited.lanes.begin() + static_cast<std::ptrdiff_t>(lane));
        });
    }
}

void Editor::open_cure(std::size_t faulty_lane, const Lane& cure) {
    const std::size_t lane = faulty_lane + 1 < limits::editor_lanes ? faulty_lane + 1 : faulty_lane - 1;
    set_lane(lane, cure.name());
    status = fmt::format("Lane {} now runs {}", lane_letter(lane), cure.name());
}

void Editor::set_driving(bool driving) {
    tool.release();
    drive.stop();
    if (driving) {
        drive.start(settings.drive);
    }
}

void Editor::close() {
    drive.stop();
    files.guard([this] {
        files.close();
        closed = true;
    });
}

std::optional<std::size_t> Editor::current_move() const {
    return view().frame() > 0 ? std::optional(run().schedule().move_at(view().frame())) : std::nullopt;
}

bool Editor::has_unsaved_work() const {
    return lesson.active() ? lesson.has_unsaved_work() : document.modified();
}

std::string Editor::title() const {
    if (!scene().title.empty()) {
        return printable(first_characters(scene().title, 200));
    }
    return files.file().empty() ? "Untitled" : shown(files.file().filename());
}

} // namespace tileprobe

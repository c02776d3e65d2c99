#pragma once

#include "ui/state/document/canvas_tool.hpp"
#include "ui/state/files/scene_files.hpp"
#include "ui/state/sessions/failure_maps.hpp"
#include "ui/state/sessions/import_session.hpp"
#include "ui/state/sessions/lesson_session.hpp"
#include "ui/state/sessions/links.hpp"
#include "ui/state/sessions/searches.hpp"
#include "ui/state/view/camera_rig.hpp"
#include "ui/state/view/playback.hpp"
#include "ui/state/view/simulation.hpp"

namespace tileprobe {

/// What the area under the canvases shows.
enum class Details : std::uint8_t { code, steps, findings, compare };

enum class Dialog : std::uint8_t { none, help, scene, drive, hunt, import, key };

struct KeyEvent {
    Chord chord;              ///< The key as the keyboard's layout labels it.
    Key physical = Key::none; ///< The key at that place on a US keyboard, which is what WASD means.
    bool down = true;
    bool repeat = false;
};

/// The whole editor without its window: panels draw it, and tests drive it.
///
/// Panels never change the scene themselves. They post() an action, which runs at the start of the next
/// update(), so everything that one screen shows comes from one scene and one run.
class Editor {
public:
    explicit Editor(Host& system);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    ~Editor();

    /// An InputError from the action becomes a message to the user.
    void post(Action action) { posted_.push_back(std::move(action)); }
    /// Ahead of what has been posted so far.
    void post_first(Action action) { posted_.insert(posted_.begin(), std::move(action)); }
    void run_posted();
    /// Runs posted actions, moves time on to `now` (seconds), and brings the run up to date.
    void update(double now);
    /// Whether update() has more to do even if the user does nothing.
    bool busy() const;
    /// The slow housekeeping: files, scripts and settings. Returns whether the screen must be drawn again.
    bool poll(double now);

    void key(const KeyEvent& event);
    void release_keys();
    /// Space pans while it is held, and plays or pauses if it is let go without having panned.
    bool space_held() const { return space_ != Space::up; }
    void note_panning() { space_ = space_held() ? Space::panned : space_; }

    /// Shows another scene, as an edit that can be undone.
    void replace_scene(Scene replacement);

    /// Shows that moment, and brings its action into view.
    void jump_to(int frame, int step = last_step);
    /// Shows that moment as the first look at a scene: the camera takes in as much as it can.
    void start_at(Moment moment);
    /// Unfolds the details if they are folded away.
    void show_details(Details which);
    /// Lets one lane fill the window, or with none, shows them all.
    void show_lane(std::optional<std::size_t> lane);
    void set_driving(bool driving);
    /// Asks about unsaved work, and then sets `closed`.
    void close();

    const Scene& scene() const { return document.scene(); }
    const Run& run() const { return simulation.run(); }
    const FrameView& view() const { return simulation.view(); }
    int step() const { return playback.moment().step; }
    /// The index of the move that the frame on screen belongs to.
    std::optional<std::size_t> current_move() const;
    Overlays& overlays() { return own_overlays ? *own_overlays : settings.overlays; }
    const Overlays& overlays() const { return own_overlays ? *own_overlays : settings.overlays; }
    /// Whether the frame on screen is one that a game recorded.
    bool shows_log() const { return current_move() && scene().moves[*current_move()].recorded; }
    /// The lanes that have a canvas.
    std::vector<std::size_t> shown_lanes() const;
    /// Whether the user is in the middle of something that a result must not interrupt.
    bool is_occupied() const;
    bool has_unsaved_work() const { return files.has_unsaved_work(); }
    std::string title() const;
    /// With a mark for unsaved work, and the program's name.
    std::string window_title() const;

    Host& host;
    Settings settings;
    Prompts prompts{host};
    Document document;
    Simulation simulation{document};
    Playback playback;
    CameraRig camera;
    CanvasTool tool{document};
    Drive drive{document};
    SceneFiles files;
    LessonSession lesson{*this};
    FailureMaps maps{*this};
    Searches searches{*this};
    ImportSession importing{*this};
    Links links{*this};

    Details details = Details::code;
    Dialog dialog = Dialog::none;
    std::optional<std::size_t> solo; ///< The lane that fills the window.
    std::optional<Overlays>
        own_overlays; ///< Those of a lesson's page or a link, which leave the settings alone.
    bool typing = false;
    bool presenting = false;
    bool closed = false;
    std::string status;             ///< The last thing done, for the status bar.
    std::optional<Path> screenshot; ///< Where the window is to save a picture of itself.

private:
    enum class Space : std::uint8_t { up, held, panned };
    /// What the first look at a newly opened scene waits for.
    enum class Arrival : std::uint8_t { done, framing, first_fault };

    void attempt(const Action& action);
    void catch_up();
    void arrive();
    void follow_boxes();
    void on_opened(bool again);
    void save_settings();

    std::vector<Action> posted_;
    SettingsFile settings_file_;
    std::optional<double> last_update_;
    double next_poll_ = 0;
    bool moving_ = false; // the driven box
    Space space_ = Space::up;
    Arrival arrival_ = Arrival::done;
    int followed_frame_ = 0;
};

} // namespace tileprobe

#include "ui/state/commands.hpp"

#include "core/io/figure.hpp"
#include "core/io/trace_text.hpp"
#include "core/model/limits.hpp"
#include "ui/state/starter_scenes.hpp"

#include <fmt/core.h>

namespace tileprobe {
namespace {

using Commands = std::vector<EditorCommand>;

constexpr Chord plain(Key key) {
    return {key, {}};
}
constexpr Chord plain(char key) {
    return plain(key_of(key));
}
constexpr Chord shift(char key) {
    return {key_of(key), {.shift = true}};
}
constexpr Chord ctrl(char key) {
    return {key_of(key), {.command = true}};
}
constexpr Chord ctrl_shift(char key) {
    return {key_of(key), {.command = true, .shift = true}};
}

bool has_frames(const Editor& editor) {
    return editor.run().frame_count() > 0;
}

bool is_occupied(const Editor& editor) {
    return editor.tool.grip() || editor.drive.active() || editor.searches.busy();
}

EditorCommand new_group(EditorCommand command) {
    command.starts_group = true;
    return command;
}

EditorCommand repeating(EditorCommand command) {
    command.repeats = true;
    return command;
}

/// A command that flips the bool that `flag(editor)` refers to.
template <class Flag>
EditorCommand toggle(Menu menu, std::string_view title, std::vector<Chord> chords, Flag flag) {
    return {menu,
            title,
            std::move(chords),
            [flag](Editor& editor) { flag(editor) = !flag(editor); },
            {},
            [flag](const Editor& editor) { return flag(editor); }};
}

/// A command that gives `value` to what `setting(editor)` refers to.
template <class Setting, class T>
EditorCommand option(Menu menu, std::string_view title, char key, Setting setting, T value) {
    return {menu,         title,
            {plain(key)}, [=](Editor& editor) { setting(editor) = value; },
            {},           [=](const Editor& editor) { return setting(editor) == value; }};
}

void request_open(Editor& editor, std::string title, std::vector<std::string> extensions,
                  std::function<void(const Path&)> open = {}) {
    editor.prompts.request_file(
        {.title = std::move(title),
         .extensions = std::move(extensions),
         .suggestion = editor.files.folder() / "",
         .chosen = open ? std::move(open) : [&editor](const Path& file) { editor.open(file); }});
}

void request_export(Editor& editor, std::string title, const std::string& extension,
                    std::function<void(const Path&)> write) {
    editor.prompts.request_file(
        {.title = std::move(title),
         .saving = true,
         .extensions = {extension},
         .suggestion = editor.files.folder() / to_path(editor.files.stem() + extension),
         .chosen = std::move(write)});
}

FigureOptions figure_options(Editor& editor, bool listing) {
    return {editor.settings.light_theme ? light_palette() : dark_palette(), editor.overlays(), listing,
            editor.camera.view().world()};
}

void export_figure(Editor& editor, bool listing) {
    request_export(editor, "Export this step as a figure", ".svg", [&editor, listing](const Path& file) {
        write_file(file, figure_svg(editor.view(), editor.step(), figure_options(editor, listing)));
        editor.status = "Exported " + shown(file);
    });
}

void export_animation(Editor& editor) {
    request_export(editor, "Export the run as an animation", ".svg", [&editor](const Path& file) {
        FigureOptions options = figure_options(editor, false);
        options.world.reset();
        const Animation animation = animated_svg(editor.run(), options);
        write_file(file, animation.svg);
        editor.status = fmt::format("Exported frames 1 to {} as {}", animation.last_frame, shown(file));
    });
}

Commands file_commands() {
    constexpr Menu menu = Menu::file;
    return {
        {menu,
         "New",
         {ctrl('N')},
         [](Editor& editor) {
             editor.files.guard(
                 [&editor] { editor.files.adopt({blank_scene()}, {.folder = editor.files.folder()}); });
         }},
        {menu, "Open…", {ctrl('O')}, [](Editor& editor) { request_open(editor, "Open a scene", {".json"}); }},
        new_group({menu, "Save", {ctrl('S')}, [](Editor& editor) { editor.files.save(); }}),
        {menu, "Save as…", {ctrl_shift('S')}, [](Editor& editor) { editor.files.save_as(); }},
        new_group({menu,
                   "Import a map…",
                   {ctrl('I')},
                   [](Editor& editor) {
                       request_open(editor, "Import a map",
                                    {".tmx", ".tmj", ".json", ".ldtk", ".csv", ".tsv", ".txt"});
                   }}),
        {menu,
         "Import a recording…",
         {},
         [](Editor& editor) {
             request_open(editor, "Import a recording", {".csv", ".tsv", ".txt", ".log"},
                          [&editor](const Path& file) {
                              editor.importing.begin_recording(shown(file.filename()), read_file(file));
                          });
         }},
        {menu,
         "Add a script as a lane…",
         {},
         [](Editor& editor) { request_open(editor, "Open a Lua script", {".lua"}); }},
        new_group(
            {menu, "Export a figure…", {ctrl('E')}, [](Editor& editor) { export_figure(editor, false); }}),
        {menu, "Export a figure with the code…", {}, [](Editor& editor) { export_figure(editor, true); }},
        {menu, "Export an animation…", {}, export_animation, has_frames},
        {menu,
         "Save a PNG of the window…",
         {},
         [](Editor& editor) {
             request_export(editor, "Save a picture of the window", ".png",
                            [&editor](const Path& file) { editor.screenshot = file; });
         }},
        new_group({menu, "Quit", {ctrl('Q')}, [](Editor& editor) { editor.close(); }}),
    };
}

Commands edit_commands() {
    constexpr Menu menu = Menu::edit;
    const auto tool = [](auto& editor) -> auto& {
        return editor.tool.paint_tool;
    };
    return {
        repeating({menu,
                   "Undo",
                   {ctrl('Z')},
                   [](Editor& editor) {
                       editor.set_driving(false);
                       editor.document.undo();
                   },
                   [](const Editor& editor) { return editor.document.can_undo(); }}),
        repeating({menu,
                   "Redo",
                   {ctrl('Y'), ctrl_shift('Z')},
                   [](Editor& editor) {
                       editor.set_driving(false);
                       editor.document.redo();
                   },
                   [](const Editor& editor) { return editor.document.can_redo(); }}),
        new_group({menu,
                   "Copy the scene",
                   {ctrl('C')},
                   [](Editor& editor) {
                       editor.host.set_clipboard(scene_text(editor.scene()));
                       editor.status = "Copied the scene as text";
                   }}),
        {menu, "Paste a scene", {ctrl('V')}, [](Editor& editor) { editor.paste(editor.host.clipboard()); }},
        {menu,
         "Copy the frame's steps",
         {ctrl_shift('C')},
         [](Editor& editor) {
             editor.host.set_clipboard(frame_text(editor.run(), editor.view().frame()));
             editor.status = fmt::format("Copied the steps of frame {} as text", editor.view().frame());
         },
         has_frames},
        new_group(option(menu, "Brush", 'B', tool, PaintTool::brush)),
        option(menu, "Line", 'L', tool, PaintTool::line),
        option(menu, "Rectangle", 'R', tool, PaintTool::rectangle),
        option(menu, "Fill", 'G', tool, PaintTool::fill),
        new_group({menu,
                   "Add move",
                   {},
                   [](Editor& editor) {
                       const std::vector<Move>& moves = editor.scene().moves;
                       const int first_frame = editor.run().frame_count() + 1;
                       editor.document.replace_moves(
                           moves.size(), 0,
                           {{.delta = moves.empty() ? Vec2{editor.scene().grid.tile().x / 2.0, 0}
                                                    : moves.back().delta}});
                       editor.jump_to(first_frame);
                   }}),
        {menu,
         "Delete this move",
         {plain(Key::erase)},
         [](Editor& editor) { editor.document.replace_moves(*editor.current_move(), 1, {}); },
         has_frames},
        {menu,
         "Delete all moves",
         {},
         [](Editor& editor) { editor.document.replace_moves(0, editor.scene().moves.size(), {}); },
         has_frames},
        new_group({menu, "Scene settings…", {}, [](Editor& editor) { editor.dialog = Dialog::scene; }}),
    };
}

void scale_interface(Editor& editor, double change) {
    const double scale = std::round((editor.settings.ui_scale + change) * 10) / 10;
    editor.settings.ui_scale = std::clamp(scale, Settings::least_scale, Settings::greatest_scale);
}

Commands view_commands() {
    constexpr Menu menu = Menu::view;
    const auto details = [](auto& editor) -> auto& {
        return editor.details;
    };
    return {
        {menu,
         "Fit the grid",
         {plain('F')},
         [](Editor& editor) {
             editor.camera.fit(hull(editor.scene().grid.bounds(), editor.view().action()));
         }},
        {menu,
         "Fit this frame",
         {shift('F')},
         [](Editor& editor) {
             editor.camera.fit(
                 editor.view().action().grown(longest(Vec2(editor.scene().grid.tile())) * 0.75));
         }},
        repeating({menu,
                   "Zoom in",
                   {plain('='), plain('+'), shift('=')},
                   [](Editor& editor) { editor.camera.zoom(1.4, editor.camera.camera().centre); }}),
        repeating({menu,
                   "Zoom out",
                   {plain('-')},
                   [](Editor& editor) { editor.camera.zoom(1 / 1.4, editor.camera.camera().centre); }}),
        toggle(
            menu, "Follow the box", {}, [](auto& editor) -> auto& { return editor.settings.follow; }),
        new_group(option(menu, "Code", '1', details, Details::code)),
        option(menu, "All steps", '2', details, Details::steps),
        option(menu, "Findings", '3', details, Details::findings),
        option(menu, "Compare", '4', details, Details::compare),
        new_group(toggle(
            menu, "Light theme", {ctrl('T')},
            [](auto& editor) -> auto& { return editor.settings.light_theme; })),
        toggle(
            menu, "Presentation mode", {plain('P'), plain(Key::f5)},
            [](auto& editor) -> auto& { return editor.presenting; }),
        {menu,
         "Larger interface",
         {ctrl('+'), ctrl('='), ctrl_shift('=')},
         [](Editor& editor) { scale_interface(editor, 0.1); }},
        {menu, "Smaller interface", {ctrl('-')}, [](Editor& editor) { scale_interface(editor, -0.1); }},
        {menu, "Usual interface size", {ctrl('0')}, [](Editor& editor) { editor.settings.ui_scale = 1; }},
    };
}

Commands run_commands() {
    constexpr Menu menu = Menu::run;
    return {
        {menu,
         "Play or pause",
         {plain(Key::space)},
         [](Editor& editor) {
             editor.set_driving(false);
             editor.playback.toggle(editor.view());
         },
         has_frames},
        new_group(repeating({menu,
                             "Next step",
                             {plain(Key::right)},
                             [](Editor& editor) { editor.playback.step_forward(editor.view()); },
                             has_frames})),
        repeating({menu,
                   "Previous step",
                   {plain(Key::left)},
                   [](Editor& editor) { editor.playback.step_back(editor.view()); },
                   has_frames}),
        repeating({menu,
                   "Next frame",
                   {plain(Key::down)},
                   [](Editor& editor) { editor.playback.next_frame(editor.view()); },
                   has_frames}),
        repeating({menu,
                   "Previous frame",
                   {plain(Key::up)},
                   [](Editor& editor) { editor.playback.previous_frame(); },
                   has_frames}),
        {menu,
         "Next step or page",
         {plain(Key::page_down)},
         [](Editor& editor) {
             if (!editor.lesson.click_forward()) {
                 editor.playback.step_forward(editor.view());
             }
         }},
        {menu,
         "Previous step or page",
         {plain(Key::page_up)},
         [](Editor& editor) {
             if (!editor.lesson.click_back()) {
                 editor.playback.step_back(editor.view());
             }
         }},
        {menu,
         "Go to the start",
         {plain(Key::home)},
         [](Editor& editor) { editor.jump_to(1, 0); },
         has_frames},
        {menu,
         "Go to the end",
         {plain(Key::end)},
         [](Editor& editor) { editor.jump_to(editor.run().frame_count()); },
         has_frames},
        new_group({menu,
                   "Lockstep",
                   {plain('K')},
                   [](Editor& editor) {
                       editor.document.edit_settings(
                           [](SceneSettings& scene) { scene.lockstep = !scene.lockstep; });
                   },
                   {},
                   [](const Editor& editor) { return editor.scene().lockstep; }}),
        {menu,
         "Add a lane",
         {},
         [](Editor& editor) { editor.add_lane(); },
         [](const Editor& editor) { return editor.scene().lanes.size() < limits::editor_lanes; }},
        new_group({menu,
                   "Drive",
                   {ctrl('D')},
                   [](Editor& editor) { editor.set_driving(!editor.drive.active()); },
                   {},
                   [](const Editor& editor) { return editor.drive.active(); }}),
        {menu, "Drive settings…", {}, [](Editor& editor) { editor.dialog = Dialog::drive; }},
        {menu,
         "Stop or cancel",
         {plain(Key::escape)},
         [](Editor& editor) {
             editor.presenting = editor.presenting && is_occupied(editor);
             editor.searches.cancel();
             editor.tool.cancel();
             editor.drive.stop();
         },
         [](const Editor& editor) { return is_occupied(editor) || editor.presenting; }},
    };
}

Commands analyse_commands() {
    constexpr Menu menu = Menu::analyse;
    const auto has_fault = [](const Editor& editor) { return editor.run().has_fault(); };
    return {
        {menu,
         "Next fault",
         {plain('N')},
         [](Editor& editor) {
             const int seen = editor.view().frame() - (editor.step() == 0 ? 1 : 0);
             editor.jump_to(editor.run().next_fault(seen).value_or(*editor.run().next_fault(0)));
         },
         has_fault},
        {menu,
         "Previous fault",
         {shift('N')},
         [](Editor& editor) {
             editor.jump_to(editor.run()
                                .previous_fault(editor.view().frame())
                                .value_or(*editor.run().previous_fault(limits::frames + 1)));
         },
         has_fault},
        {menu,
         "First difference",
         {plain('X')},
         [](Editor& editor) { editor.jump_to(*editor.run().first_difference()); },
         [](const Editor& editor) { return editor.run().first_difference().has_value(); }},
        new_group(toggle(
            menu, "Failure map", {plain('M')}, [](auto& editor) -> auto& { return editor.maps.shown; })),
        {menu,
         "Map where the lanes differ",
         {shift('M')},
         [](Editor& editor) {
             editor.maps.compares = !editor.maps.shown || !editor.maps.compares;
             editor.maps.shown = true;
         },
         [](const Editor& editor) { return editor.scene().lanes.size() > 1; },
         [](const Editor& editor) { return editor.maps.shown && editor.maps.compares; }},
        new_group({menu,
                   "Hunt for a fault…",
                   {plain('H')},
                   [](Editor& editor) {
                       editor.searches.prepare_hunt();
                       editor.dialog = Dialog::hunt;
                   }}),
        {menu,
         "Shrink this fault",
         {},
         [](Editor& editor) { editor.searches.shrink_open_scene(); },
         has_fault},
        {menu,
         "Find safe speeds",
         {},
         [](Editor& editor) {
             editor.searches.find_safe_speeds();
             editor.details = Details::compare;
         }},
        {menu,
         "Cancel the search",
         {},
         [](Editor& editor) { editor.searches.cancel(); },
         [](const Editor& editor) { return editor.searches.busy(); }},
    };
}

Commands lesson_commands() {
    constexpr Menu menu = Menu::lessons;
    const auto in_lesson = [](const Editor& editor) { return editor.lesson.active(); };
    return {
        {menu, "Next page", {plain(']')}, [](Editor& editor) { editor.lesson.next_page(); }, in_lesson},
        {menu,
         "Previous page",
         {plain('[')},
         [](Editor& editor) { editor.lesson.previous_page(); },
         [](const Editor& editor) { return editor.lesson.active() && editor.lesson.index() > 0; }},
        {menu,
         "Reveal the answer",
         {plain(Key::enter)},
         [](Editor& editor) { editor.lesson.reveal(); },
         [](const Editor& editor) { return editor.lesson.guessing(); }},
        {menu,
         "Reset the page",
         {plain(Key::backspace)},
         [](Editor& editor) { editor.lesson.reset_page(); },
         in_lesson},
        {menu, "Reset the lesson", {plain('0')}, [](Editor& editor) { editor.lesson.reset(); }, in_lesson},
        {menu, "Leave the lesson", {}, [](Editor& editor) { editor.lesson.leave(); }, in_lesson},
    };
}

Commands help_commands() {
    return {{Menu::help, "Keys and mouse", {plain(Key::f1), shift('/')}, [](Editor& editor) {
                 editor.dialog = Dialog::help;
             }}};
}

} // namespace

const std::vector<EditorCommand>& editor_commands() {
    static const Commands all = [] {
        Commands commands;
        for (const Commands& part : {file_commands(), edit_commands(), view_commands(), run_commands(),
                                     analyse_commands(), lesson_commands(), help_commands()}) {
            commands.insert(commands.end(), part.begin(), part.end());
        }
        return commands;
    }();
    return all;
}

const EditorCommand& command_named(std::string_view title) {
    for (const EditorCommand& command : editor_commands()) {
        if (command.title == title) {
            return command;
        }
    }
    throw std::logic_error(fmt::format("there is no command \"{}\"", title));
}

const EditorCommand* command_for(const Chord& chord) {
    for (const EditorCommand& command : editor_commands()) {
        if (std::find(command.chords.begin(), command.chords.end(), chord) != command.chords.end()) {
            return &command;
        }
    }
    return nullptr;
}

void run_command(const EditorCommand& command, Editor& editor) {
    if (command.is_enabled(editor)) {
        editor.status.clear();
        command.action(editor);
    }
}

} // namespace tileprobe

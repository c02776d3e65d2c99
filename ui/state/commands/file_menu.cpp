#include "core/io/figure.hpp"
#include "ui/state/commands/menus.hpp"
#include "ui/state/lane_edits.hpp"
#include "ui/state/opening.hpp"
#include "ui/state/starter_scenes.hpp"

#include <fmt/core.h>

namespace tileprobe::menus {
namespace {

void request_open(Editor& editor, std::string title, std::vector<std::string> extensions) {
    editor.files.ask_to_open(std::move(title), std::move(extensions),
                             [&editor](const Path& file) { open_file(editor, file); });
}

void request_recording(Editor& editor) {
    editor.files.ask_to_open("Import a recording", {".csv", ".tsv", ".txt", ".log"},
                             [&editor](const Path& file) {
                                 editor.importing.begin_recording(shown(file.filename()), read_file(file));
                             });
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
        editor.host.save_file(file,
                              figure_svg(editor.view(), editor.step(), figure_options(editor, listing)));
        editor.status = "Exported " + shown(file);
    });
}

void export_animation(Editor& editor) {
    request_export(editor, "Export the run as an animation", ".svg", [&editor](const Path& file) {
        FigureOptions options = figure_options(editor, false);
        options.world.reset();
        const Animation animation = animated_svg(editor.run(), options);
        editor.host.save_file(file, animation.svg);
        editor.status = fmt::format("Exported frames 1 to {} as {}", animation.last_frame, shown(file));
    });
}

} // namespace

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
                   can_import() ? "Import a map…" : "Import a map (Tiled needs the desktop program)…",
                   {ctrl('I')},
                   [](Editor& editor) {
                       request_open(editor, "Import a map",
                                    {".tmx", ".tmj", ".json", ".ldtk", ".csv", ".tsv", ".txt"});
                   }}),
        {menu, "Import a recording…", {}, request_recording},
        {menu,
         can_import() ? "Add a script as a lane…" : "Lua scripts need the desktop program",
         {},
         [](Editor& editor) { choose_script(editor, spare_lane(editor)); },
         [](const Editor&) { return can_import(); }},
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
        new_group({menu,
                   "Quit",
                   {ctrl('Q')},
                   [](Editor& editor) { editor.close(); },
                   [](const Editor& editor) { return !editor.host.is_page(); }}),
    };
}

} // namespace tileprobe::menus

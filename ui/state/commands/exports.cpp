#include "ui/state/commands/exports.hpp"

#include "core/io/figure/figure.hpp"

#include <fmt/format.h>

namespace tileprobe {
namespace {

void request_export(Editor& editor, std::string title, const std::string& extension,
                    std::function<void(const Path&)> write) {
    editor.prompts.request_file(
        {.title = std::move(title),
         .saving = true,
         .extensions = {extension},
         .suggestion = editor.files.folder() / to_path(editor.files.stem() + extension),
         .chosen = std::move(write)});
}

FigureOptions screen_look(const Editor& editor) {
    return {editor.settings.light_theme ? light_palette() : dark_palette(), editor.overlays()};
}

} // namespace

void export_figure(Editor& editor, bool with_listing) {
    request_export(editor, "Export this step as a figure", ".svg", [&editor, with_listing](const Path& file) {
        FigureOptions options = screen_look(editor);
        options.listing = with_listing;
        options.world = editor.camera.view().world();
        for (std::size_t lane = 0; lane < editor.run().lanes().size(); ++lane) {
            options.world = hull(*options.world, editor.camera.view(lane).world());
            if (const FailureMaps::LaneMap* map = editor.maps.of(lane); map != nullptr && map->job) {
                options.maps[lane] = {map->picture, map->area, map->totals,
                                      editor.maps.rival_of(lane).has_value()};
            }
        }
        editor.host.save_file(file, figure_svg(editor.view(), editor.step(), options));
        editor.status = fmt::format("Exported {}{}", shown(file),
                                    editor.maps.busy() ? ", with the failure map as far as it had got" : "");
    });
}

void export_animation(Editor& editor) {
    request_export(editor, "Export the run as an animation", ".svg", [&editor](const Path& file) {
        const Run& run = editor.run();
        const int on_screen = editor.view().frame();
        Animation animation;
        if (on_screen <= Animation::most_frames) {
            animation = animated_svg(run, screen_look(editor));
        }
        if (animation.last_frame < on_screen) {
            animation = animated_svg(run, screen_look(editor), on_screen);
        }
        editor.host.save_file(file, animation.svg);
        const std::string frames = fmt::format("frames {} to {} of {}", animation.first_frame,
                                               animation.last_frame, run.frame_count());
        editor.status = fmt::format("Exported {} as {}{}", frames, shown(file),
                                    editor.maps.shown ? ", without the failure map" : "");
        if (animation.first_frame > 1 || animation.last_frame < run.frame_count()) {
            editor.prompts.tell(
                "The animation is a part of the run",
                fmt::format(
                    "To keep it small, {} has {}. For another part, go to its first frame and export again.",
                    shown(file.filename()), frames));
        }
    });
}

void export_screenshot(Editor& editor) {
    request_export(editor, "Save a picture of the window", ".png",
                   [&editor](const Path& file) { editor.screenshot = file; });
}

} // namespace tileprobe

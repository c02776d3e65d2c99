#include "ui/state/commands/menus.hpp"

namespace tileprobe::menus {
namespace {

void scale_interface(Editor& editor, double change) {
    const double scale = std::round((editor.settings.ui_scale + change) * 10) / 10;
    editor.settings.ui_scale = std::clamp(scale, Settings::least_scale, Settings::greatest_scale);
}

} // namespace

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

} // namespace tileprobe::menus

#include "ui/state/commands/menus.hpp"

namespace tileprobe::menus {

Commands help_commands() {
    return {
        {Menu::help,
         "Keys and mouse",
         {plain(Key::f1), plain('?'), shift('/')},
         [](Editor& editor) { editor.dialog = Dialog::help; }},
        {Menu::help,
         "Open the menus",
         {plain(Key::f10), plain('U')},
         [](Editor& editor) { editor.menus_wanted = true; }},
        {Menu::help, "Key to the canvas", {plain('C')}, [](Editor& editor) { editor.dialog = Dialog::key; }}};
}

} // namespace tileprobe::menus

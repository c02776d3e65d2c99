#include "ui/state/commands/menus.hpp"

namespace tileprobe::menus {

Commands help_commands() {
    return {
        {Menu::help,
         "Keys and mouse",
         {plain(Key::f1), plain('?'), shift('/')},
         [](Editor& editor) { editor.dialog = Dialog::help; }},
        {Menu::help, "Key to the canvas", {plain('C')}, [](Editor& editor) { editor.dialog = Dialog::key; }}};
}

} // namespace tileprobe::menus

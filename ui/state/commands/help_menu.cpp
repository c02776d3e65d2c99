#include "ui/state/commands/menus.hpp"

namespace tileprobe::menus {

Commands help_commands() {
    return {{Menu::help, "Keys and mouse", {plain(Key::f1), shift('/')}, [](Editor& editor) {
                 editor.dialog = Dialog::help;
             }}};
}

} // namespace tileprobe::menus

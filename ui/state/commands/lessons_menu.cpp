#include "ui/state/commands/menus.hpp"

namespace tileprobe::menus {

Commands lesson_commands() {
    constexpr Menu menu = Menu::lessons;
    const auto in_lesson = [](const Editor& editor) { return editor.lesson.active(); };
    return {
        {menu,
         "Next page",
         {shift(Key::right), plain(']')},
         [](Editor& editor) { editor.lesson.next_page(); },
         in_lesson},
        {menu,
         "Previous page",
         {shift(Key::left), plain('[')},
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

} // namespace tileprobe::menus

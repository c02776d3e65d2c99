#include "ui/state/commands/intent.hpp"

#include <fmt/format.h>

namespace tileprobe {

void accept(Editor& editor, const Acceptance& meant) {
    editor.document.edit_settings([&](SceneSettings& settings) {
        std::erase_if(settings.accept, [&](const Acceptance& smaller) { return smaller.name == meant.name; });
        settings.accept.push_back(meant);
    });
    editor.status = fmt::format("{} is intended, up to {} px", meant.name, meant.up_to.value_or(HUGE_VAL));
}

void withdraw_acceptance(Editor& editor, SymptomId symptom) {
    editor.document.edit_settings([&](SceneSettings& settings) {
        std::erase_if(settings.accept, [&](const Acceptance& each) {
            return symptoms_named(each.name).test(static_cast<std::size_t>(symptom));
        });
    });
    editor.status.clear();
}

} // namespace tileprobe

#include "ui/panels/dialogs/dialogs.hpp"

#include "ui/kit/fields.hpp"
#include "ui/panels/panels.hpp"

namespace tileprobe {
namespace {

struct DialogContent {
    std::string id;
    std::string title;
    std::function<void()> draw;
};

DialogContent form_content(const Ui& ui) {
    const auto content = [&](const char* id, std::string title, void (*draw)(const Ui&)) {
        return DialogContent{id, std::move(title), [&ui, draw] {
                                 // Esc closes a list or leaves a field before it closes the dialog.
                                 if (ui.pressed(Key::escape) && ui.drafts.empty() &&
                                     !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId)) {
                                     ui.post([](Editor& editor) {
                                         editor.importing.cancel();
                                         editor.dialog = Dialog::none;
                                     });
                                 }
                                 draw(ui);
                             }};
    };
    if (ui.editor.importing.active()) {
        return content("import", "Import " + ui.editor.importing.name(), draw_import_form);
    }
    switch (ui.editor.dialog) {
    case Dialog::help: return content("help", "Keys and mouse", draw_help);
    case Dialog::key: return content("key", "Key to the canvas", draw_canvas_key);
    case Dialog::scene: return content("scene", "Scene settings", draw_scene_form);
    case Dialog::drive: return content("drive", "Drive", draw_drive_form);
    case Dialog::hunt: return content("hunt", "Hunt for a fault", draw_hunt_form);
    case Dialog::command: return content("command", "Run a program as a lane", draw_command_form);
    case Dialog::none: break;
    }
    return {};
}

} // namespace

void Dialogs::draw(const Ui& ui) {
    const Prompts& prompts = ui.editor.prompts;
    if (!prompts.file_request()) {
        browser_.reset();
    }
    DialogContent content = form_content(ui);
    if (const Prompt* prompt = prompts.current()) {
        content = {"prompt", prompt->title, [&ui, prompt] { draw_prompt(ui, *prompt); }};
    } else if (const std::optional<FileRequest>& request = prompts.file_request()) {
        if (!browser_) {
            browser_.emplace(*request);
        }
        content = {"files", request->title, [this, &ui] { browser_->draw(ui); }};
    }

    if (content.id != shown_ && !shown_.empty() && ImGui::BeginPopupModal(shown_.c_str())) {
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    shown_ = content.id;
    if (shown_.empty()) {
        return;
    }
    if (!ImGui::IsPopupOpen(shown_.c_str())) {
        ImGui::OpenPopup(shown_.c_str());
    }
    ImGui::SetNextWindowPos(im(ui.window.centre()), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({}, im(ui.window.size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(ui.look.px({20, 16})));
    const bool open = ImGui::BeginPopupModal(shown_.c_str(), nullptr,
                                             ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize |
                                                 ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (open) {
        label(ui, next_row({Form(ui, 0, 420).width(), ui.look.px(22)}), content.title, ui.palette.text,
              Font::bold);
        content.draw();
        ImGui::EndPopup();
    }
}

} // namespace tileprobe

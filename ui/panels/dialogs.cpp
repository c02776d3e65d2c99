#include "ui/panels/dialogs.hpp"

#include "ui/kit/fields.hpp"
#include "ui/panels/panels.hpp"

#include <imgui_stdlib.h>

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
    switch (ui.editor.dialog) {
    case Dialog::help: return content("help", "Keys and mouse", draw_help);
    case Dialog::scene: return content("scene", "Scene settings", draw_scene_form);
    case Dialog::drive: return content("drive", "Drive", draw_drive_form);
    case Dialog::hunt: return content("hunt", "Hunt for a fault", draw_hunt_form);
    case Dialog::import: return content("import", "Import " + ui.editor.importing.name(), draw_import_form);
    case Dialog::none: break;
    }
    return {};
}

} // namespace

void Dialogs::draw(const Ui& ui) {
    const Prompts& prompts = ui.editor.prompts;
    if (!prompts.file_request()) {
        listing_.reset();
    }
    DialogContent content = form_content(ui);
    if (const Prompt* prompt = prompts.current()) {
        content = {"prompt", prompt->title, [&ui, prompt] { draw_prompt(ui, *prompt); }};
    } else if (const std::optional<FileRequest>& request = prompts.file_request()) {
        content = {"files", request->title, [this, &ui, &request] { draw_file_browser(ui, *request); }};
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
        label(ui, next_row({ui.look.px(420), ui.look.px(22)}), content.title, ui.palette.text, Font::bold);
        content.draw();
        ImGui::EndPopup();
    }
}

bool Dialogs::draw_entries(const Ui& ui, const Box& area) {
    const std::vector<FolderListing::Entry>& entries = listing_->entries();
    fill(area, ui.palette.floor, ui.look.px(4));
    if (entries.empty()) {
        label(ui, area, listing_->problem().empty() ? "No files of this kind here" : listing_->problem(),
              ui.palette.quiet_text, Font::body, Align::centre);
    }
    std::optional<FolderListing::Entry> clicked;
    {
        const IdScope folder(
            std::filesystem::hash_value(listing_->folder())); // Each folder starts at its top.
        const RowList list("entries", inset(area, ui.look.px({2, 4})), entries.size(), ui.look.px(24));
        for (std::size_t index = list.first(); index < list.end(); ++index) {
            const IdScope scope(index);
            const FolderListing::Entry& entry = entries[index];
            clicked = list_row(ui, list.row(index), entry.name == listing_->name) ? entry : clicked;
            label(ui, inset(list.row(index), {ui.look.px(8), 0}), entry.name + (entry.is_folder ? "/" : ""),
                  entry.is_folder ? ui.palette.empty_cell : ui.palette.text);
        }
    }
    if (clicked && clicked->is_folder) {
        listing_->enter(listing_->folder() / to_path(clicked->name));
    } else if (clicked) {
        // A second click on the chosen file takes it, however slowly it comes.
        return std::exchange(listing_->name, clicked->name) == clicked->name;
    }
    return false;
}

void Dialogs::draw_file_browser(const Ui& ui, const FileRequest& request) {
    const Look& look = ui.look;
    if (!listing_) {
        listing_.emplace(request);
        frames_to_focus_ = 3;
    }
    const Form form(ui, 56, 520);
    Box top = next_row({form.width(), look.control_height()});
    const Box name_row = next_row({form.width(), look.control_height()});
    const Box entries =
        next_row({form.width(), std::clamp(ui.window.size.y - look.px(230), look.px(80), look.px(300))});
    Box buttons = next_row({form.width(), look.control_height()});

    if (button(ui, "up", cut_left(top, look.px(50), look.px(6)), "↑ Up")) {
        listing_->enter(listing_->folder() / "..");
    }
    label(ui, top, path_text(listing_->folder()), ui.palette.quiet_text);
    bool confirmed = draw_entries(ui, entries);

    Box field = name_row;
    label(ui, cut_left(field, look.px(56)), "Name", ui.palette.text);
    ImGui::SetCursorScreenPos(im(field.pos));
    ImGui::SetNextItemWidth(static_cast<float>(field.size.x));
    if (frames_to_focus_ > 0 &&
        --frames_to_focus_ == 1) { // after the window has appeared; it takes effect a frame later
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::InputText("##name", &listing_->name, ImGuiInputTextFlags_AutoSelectAll);

    if (checkbox(ui, "all", cut_left(buttons, look.px(150)), "Show all files", listing_->shows_all())) {
        listing_->show_all(!listing_->shows_all());
    }
    if (form.button(buttons, "Cancel") || ui.pressed(Key::escape)) {
        ui.post([](Editor& editor) { editor.prompts.cancel_file(); });
    }
    confirmed = form.button(buttons, request.saving ? "Save" : "Open",
                            enabled_if(!listing_->name.empty(), ButtonKind::lit)) ||
                confirmed;
    if (confirmed || ui.pressed(Key::enter)) {
        frames_to_focus_ = 3;
        if (const std::optional<Path> file = listing_->confirm()) {
            ui.post([file](Editor& editor) { editor.prompts.choose_file(*file); });
        }
    }
}

} // namespace tileprobe

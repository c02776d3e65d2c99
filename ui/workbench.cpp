#include "ui/workbench.hpp"

#include "ui/kit/fields.hpp"
#include "ui/kit/imgui_compat.hpp"
#include "ui/panels/panels.hpp"

#include <imgui_internal.h>

namespace tileprobe {
namespace {

constexpr double presentation_scale = 1.35;

/// A strip that can be dragged along `axis`. Returns where the pointer is while it is.
std::optional<double> splitter(const Ui& ui, const char* id, const Box& strip, Axis axis) {
    const Pane pane(id, strip);
    const Touch state = touch("splitter", strip);
    if (state.hovered || state.held) {
        ImGui::SetMouseCursor(axis == Axis::x ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        fill(strip, ui.palette.accent);
    }
    return state.held && !ui.input.path.empty() ? std::optional(ui.input.path.back()[axis]) : std::nullopt;
}

} // namespace

Workbench::Workbench(Editor& editor, Backdrop& backdrop)
    : editor_(editor),
      backdrop_(backdrop),
      clipboard_{editor.host, {}},
      context_(ImGui::CreateContext()),
      canvas_(backdrop) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // Blinking would need frames while idle.
    io.ConfigWindowsResizeFromEdges = false;
    compat::prepare_input(io);
    compat::use_clipboard(clipboard_);
}

bool Workbench::prepare(double content_scale) {
    const Settings& settings = editor_.settings;
    return look_.apply(
        settings.light_theme ? light_palette() : dark_palette(),
        std::min(content_scale * settings.ui_scale * (editor_.presenting ? presentation_scale : 1), 5.0));
}

bool Workbench::editor_takes(const KeyEvent& event) const {
    if (!event.down) {
        return true;
    }
    if (editor_.prompts.any() || editor_.dialog != Dialog::none ||
        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel)) {
        return false;
    }
    const auto is_for_text = [&](const compat::KeyPair& key) { return key.ours == event.chord.key; };
    return drafts_.empty() || (event.chord.modifiers.command && command_for(event.chord) != nullptr &&
                               std::none_of(compat::text_keys.begin(), compat::text_keys.end(), is_for_text));
}

void Workbench::frame(Vec2 size, double now) {
    frames_owed_ = !queue_.empty() || editor_.busy() ? settling_frames : frames_owed_ - 1;
    editor_.update(now);
    backdrop_.begin_frame(editor_.scene().grid, editor_.document.take_changed_cells(), size);

    // Text must not arrive before the field that is about to take the keyboard has done so.
    const FrameInput input = dialogs_.opening(editor_) ? FrameInput{} : queue_.deliver();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = im(size);
    // With every event in a frame of its own, a short step keeps a slow frame from counting as a held key.
    io.DeltaTime = static_cast<float>(std::clamp(now - std::exchange(last_frame_, now), 1e-4,
                                                 input.key && !input.key->repeat ? 0.05 : 1.0));
    ImGui::NewFrame();
    compat::push_font(look_.face(Font::body), static_cast<float>(look_.line(Font::body)));

    const bool takes_key = input.key && editor_takes(*input.key);
    if (takes_key && input.key->down && !drafts_.empty()) {
        ImGui::ClearActiveID(); // A shortcut such as Save acts on what has been typed.
    }
    Ui ui{editor_, look_, look_.palette(), input, drafts_, {{}, size}};
    lay_out(ui);
    dialogs_.draw(ui);
    finish_typing(ui);
    if (takes_key) {
        editor_.key(*input.key);
    }
    if (input.lost_focus) {
        editor_.release_keys();
    }

    ImGui::PopFont();
    context_->DimBgRatio = ImGui::GetTopMostPopupModal() != nullptr ? 1 : 0; // A fade would need frames.
    ImGui::Render();
}

void Workbench::lay_out(Ui& ui) {
    const Look& look = ui.look;
    const double line = look.hairline();
    Box area = ui.window;
    // The panes stand a hairline apart, and what shows between them is the border.
    ImGui::GetBackgroundDrawList()->AddRectFilled({}, im(area.size), im(ui.palette.border));
    cut_top(area, draw_menu_bar(ui), line);

    std::optional<Box> status;
    if (!editor_.presenting) {
        status = cut_bottom(area, look.px(27), line);
        const double widest = std::max(look.px(200), area.size.x * 0.4);
        draw_side_panel(
            ui, cut_left(area, std::clamp(look.px(editor_.settings.side_width), look.px(200), widest) -
                                   look.px(4)));
        if (const auto x = splitter(ui, "side splitter", cut_left(area, look.px(4), line), Axis::x)) {
            editor_.settings.side_width = std::clamp(*x + look.px(2), look.px(200), widest) / look.scale();
        }
    }
    if (editor_.lesson.active()) {
        draw_lesson_bar(ui, cut_top(area, lesson_bar_height(ui, area.size.x), line));
    }

    const bool has_timeline = !editor_.presenting || (!editor_.lesson.active() && area.size.y > look.px(600));
    const double transport_height = look.control_height() + look.px(14);
    Box time =
        cut_bottom(area, transport_height + (has_timeline ? Timeline::height(ui) - look.px(4) : 0), line);
    {
        const Pane pane("time", time);
        time = inset(time, {look.margin(), 0});
        draw_transport(ui, inset(cut_top(time, transport_height), {0, look.px(7)}));
        if (has_timeline) {
            timeline_.draw(ui, {time.pos - Vec2{0, look.px(4)}, time.size});
        }
    }
    lay_out_lanes(ui, area);
    if (status) {
        draw_status_bar(ui, *status);
    }
}

void Workbench::lay_out_lanes(Ui& ui, Box area) {
    const Look& look = ui.look;
    const double line = look.hairline();
    const std::size_t lanes = editor_.run().lanes().size();
    const double width = column(area, 0, lanes, line).size.x;
    const double header = lane_header_height(ui, width);
    const double caption = caption_height(ui, width);
    const double tabs = editor_.presenting ? 0 : look.px(28);

    const double shared = std::max(1.0, area.size.y - header - caption - tabs - look.px(4) - 2 * line);
    const double canvas = std::round(shared * std::clamp(editor_.settings.canvas_share, 0.15, 1.0));
    const Box upper = cut_top(area, header + canvas + caption);
    if (const auto y = splitter(ui, "lane splitter", cut_top(area, look.px(4), line), Axis::y)) {
        editor_.settings.canvas_share =
            std::clamp((*y - look.px(2) - upper.pos.y - header - caption) / shared, 0.15, 1.0);
    }
    editor_.camera.set_screen({width, canvas}, look.canvas_metrics().ruler());

    for (std::size_t lane = 0; lane < lanes; ++lane) {
        Box rest = column(upper, lane, lanes, line);
        const Pane pane("lane " + std::to_string(lane), rest);
        draw_lane_header(ui, lane, cut_top(rest, header));
        canvases_.at(lane) = cut_top(rest, canvas);
        canvases_.at(lane).size.x = width; // Columns can differ by a pixel, but the camera has one size.
        canvas_.draw(ui, lane, canvases_.at(lane));
        draw_caption(ui, lane, rest);
    }
    if (tabs > 0) {
        draw_details_tabs(ui, cut_top(area, tabs, line));
    }
    draw_details(ui, area);
}

void Workbench::draw_details(const Ui& ui, const Box& area) const {
    const Details details = editor_.lesson.guessing() ? Details::code : editor_.details;
    if (details == Details::compare) {
        draw_comparison(ui, area);
        return;
    }
    const std::size_t lanes = editor_.run().lanes().size();
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const Box box = column(area, lane, lanes, ui.look.hairline());
        const Pane pane("details " + std::to_string(lane), box);
        const Box inside = inset(box, {0, ui.look.px(4)});
        switch (details) {
        case Details::steps: draw_step_table(ui, lane, inside); break;
        case Details::findings: draw_findings(ui, lane, inside); break;
        default: draw_listing(ui, lane, inside);
        }
    }
}

} // namespace tileprobe

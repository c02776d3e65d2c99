#include "ui/kit/look.hpp"

#include "core/io/bytes/embedded_file.hpp"
#include "core/model/readable.hpp"
#include "ui/kit/imgui_compat.hpp"

#include <cfloat>

namespace tileprobe {

/// Regular, semibold and fixed-width, in that order.
std::span<const EmbeddedFile> embedded_fonts();

namespace {

struct FontChoice {
    std::size_t file;
    double line;
};

constexpr std::array<FontChoice, 5> font_choices{{{0, 17}, {1, 17}, {1, 14}, {2, 17}, {2, 16}}};

// Latin, Greek, Cyrillic, punctuation, arrows, maths signs, shapes, check marks, and the replacement mark.
constexpr std::array<ImWchar, 21> glyph_ranges{0x0020, 0x024F, 0x0370, 0x04FF, 0x2010, 0x2027, 0x2190,
                                               0x2195, 0x2212, 0x2212, 0x2248, 0x2265, 0x25A0, 0x25CF,
                                               0x2713, 0x2717, 0x2318, 0x2318, 0xFFFD, 0xFFFD, 0};

} // namespace

bool Look::apply(const Palette& palette, double scale) {
    if (&palette == palette_ && scale == scale_) {
        return false;
    }
    const bool reloads = scale != scale_ && (faces_[0] == nullptr || !compat::fonts_scale_freely);
    palette_ = &palette;
    scale_ = scale;
    if (reloads) {
        load_fonts();
    }
    set_style();
    return reloads;
}

double Look::line(Font font) const {
    return px(font_choices.at(static_cast<std::size_t>(font)).line);
}

double Look::width(Font font, std::string_view text) const {
    return text.empty() ? 0
                        : face(font)
                              ->CalcTextSizeA(static_cast<float>(line(font)), FLT_MAX, 0, text.data(),
                                              text.data() + text.size())
                              .x;
}

std::vector<std::string> Look::lines(Font font, std::string_view text, double width) const {
    // ImGui's own wrapping would break a number at its decimal point.
    return wrapped(text, [&](std::string_view part) { return this->width(font, part) <= width; });
}

double Look::wrapped_height(Font font, std::string_view text, double width) const {
    return text.empty() ? 0 : line(font) * static_cast<double>(lines(font, text, width).size());
}

Metrics Look::canvas_metrics() const {
    return {scale_, {width(Font::canvas, "0"), line(Font::canvas)}};
}

void Look::load_fonts() {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    for (std::size_t index = 0; index < faces_.size(); ++index) {
        const std::string_view bytes = embedded_fonts()[font_choices[index].file].bytes;
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = scale_ < 1.6 ? 2 : 1;
        config.RasterizerMultiply = 1.1F;
        faces_[index] = io.Fonts->AddFontFromMemoryTTF(
            const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
            static_cast<float>(line(static_cast<Font>(index))), &config, glyph_ranges.data());
    }
    compat::finish_fonts(io);
}

void Look::set_style() const {
    ImGuiStyle& style = ImGui::GetStyle();
    const auto length = [&](double value) { return static_cast<float>(px(value)); };
    style.WindowPadding = im(px({12, 10}));
    style.FramePadding = im(px({8, 5}));
    style.ItemSpacing = im(px({8, 8}));
    style.CellPadding = im(px({8, 3}));
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = style.PopupBorderSize = static_cast<float>(hairline());
    style.WindowRounding = length(8);
    style.PopupRounding = length(6);
    style.FrameRounding = style.ScrollbarRounding = style.GrabRounding = length(4);
    style.ScrollbarSize = length(11);
    style.GrabMinSize = length(14);

    const Palette& colours = palette();
    const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) {
            style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(im(colour));
        }
    };
    set(colours.text, {ImGuiCol_Text, ImGuiCol_CheckMark});
    set(colours.faint_text,
        {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    set(colours.panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TableHeaderBg});
    set(colours.control,
        {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(colours.control_hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                                  ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    set(colours.selection, {ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
    set(colours.accent, {ImGuiCol_ButtonActive, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    set(colours.accent.faded(0.55), {ImGuiCol_TextSelectedBg});
    set({}, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_NavHighlight});
    set(rgb(0).faded(0.45), {ImGuiCol_ModalWindowDimBg});
}

} // namespace tileprobe

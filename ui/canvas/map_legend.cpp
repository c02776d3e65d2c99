#include "core/model/text.hpp"
#include "ui/canvas/decorations.hpp"
#include "ui/kit/widgets.hpp"

namespace tileprobe {

void draw_map_legend(const Ui& ui, std::size_t lane, const Box& area) {
    const Look& look = ui.look;
    const FailureMaps::LaneMap& map = *ui.editor.maps.of(lane);
    const std::optional<std::size_t> rival = ui.editor.maps.rival_of(lane);
    Box room = area;
    Box row;
    const auto start_row = [&] {
        row = cut_bottom(room, look.line(Font::canvas) + look.px(6));
        fill(row, ui.palette.panel.faded(0.93));
        cut_left(row, look.margin());
    };
    start_row();
    if (!map.refusal.empty()) {
        label(ui, row, map.refusal, map.totals_job ? ui.palette.fault : ui.palette.quiet_text);
        return;
    }

    for (const Category category : legend_categories(rival.has_value())) {
        const CategoryStyle& style = style_of(category);
        const std::string text = legend_entry(category, map.totals);
        const double width = look.width(Font::canvas, text) + look.px(16);
        if (map.totals[category] == 0 && (!map.job || map.picture.counts[category] == 0)) {
            continue;
        }
        if (width > row.size.x) {
            start_row();
        }
        Box entry = cut_left(row, width, look.px(12));
        if (pointer_in(entry)) {
            tooltip(ui, fmt::format("Of the free top-left starts on the whole grid: {}{}.", style.meaning,
                                    rival ? ", against lane " + lane_letter(*rival) : ""));
        }
        const Box swatch = Box{cut_left(entry, look.px(10), look.px(5)).centre(), {}}.grown(look.px(5));
        fill(swatch, {style.rgba[0], style.rgba[1], style.rgba[2], style.rgba[3]});
        outline(swatch, {ui.palette.faint_text.faded(0.6)});
        label(ui, entry, text, ui.palette.text, Font::canvas);
    }
    const double progress = std::min((*map.totals_job)->progress(), map.job ? (*map.job)->progress() : 1);
    if (progress < 1) {
        progress_bar(ui, cut_bottom(room, look.px(2)), progress);
    }
}

} // namespace tileprobe

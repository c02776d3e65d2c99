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
    if (!map.job) {
        label(ui, row, map.refusal, ui.palette.quiet_text);
        return;
    }

    for (const Category category : legend_categories(rival.has_value())) {
        const CategoryStyle& style = style_of(category);
        const std::string text =
            fmt::format("{} {}", style.name, share_text(map.picture.counts.share(category)));
        const double width = look.width(Font::canvas, text) + look.px(16);
        if (map.picture.counts[category] == 0) {
            continue;
        }
        if (width > row.size.x) {
            start_row();
        }
        Box entry = cut_left(row, width, look.px(12));
        if (pointer_in(entry)) {
            tooltip(ui, fmt::format("Of the free top-left starts in view: {}{}.", style.meaning,
                                    rival ? ", against lane " + lane_letter(*rival) : ""));
        }
        const Box swatch = Box{cut_left(entry, look.px(10), look.px(5)).centre(), {}}.grown(look.px(5));
        fill(swatch, {style.rgba[0], style.rgba[1], style.rgba[2], style.rgba[3]});
        outline(swatch, {ui.palette.faint_text.faded(0.6)});
        label(ui, entry, text, ui.palette.text, Font::canvas);
    }
    if (!(*map.job)->finished()) {
        progress_bar(ui, cut_bottom(room, look.px(2)), (*map.job)->progress());
    }
}

} // namespace tileprobe

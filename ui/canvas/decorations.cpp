#include "ui/canvas/decorations.hpp"

#include "core/model/text.hpp"
#include "core/picture/labels.hpp"
#include "ui/kit/widgets.hpp"

namespace tileprobe {
namespace {

struct MarkDrawer {
    const Ui& ui;

    void operator()(const FillMark& mark) const { fill(mark.box, mark.colour); }
    void operator()(const OutlineMark& mark) const { outline(mark.box, mark.pen); }
    void operator()(const LineMark& mark) const { stroke(mark.a, mark.b, mark.pen); }
    void operator()(const DotMark& mark) const { dot(mark.centre, mark.radius, mark.colour); }
    void operator()(const TextMark& mark) const {
        fill(mark.box, mark.plate, ui.look.px(3));
        label(ui, mark.box.grown(1), mark.text, mark.colour, Font::canvas, Align::centre);
        if (pointer_in(mark.box)) {
            tooltip(ui, mark.whole_text);
        }
    }
};

void ring(Vec2 centre, double radius, Colour colour, double width) {
    ImGui::GetWindowDrawList()->AddCircle(im(centre), static_cast<float>(radius), im(colour), 24,
                                          static_cast<float>(width));
}

} // namespace

void draw_marks(const Ui& ui, const Drawing& drawing) {
    for (const Mark& mark : drawing) {
        std::visit(MarkDrawer{ui}, mark);
    }
}

void draw_tip_handle(const Ui& ui, std::size_t lane, const View& view) {
    const Vec2 tip = view.to_screen(arrow_tip(ui.editor.view(), lane));
    if (view.screen.contains(tip) && !ui.editor.lesson.guessing()) {
        ring(tip, ui.look.px(9), ui.palette.vector.faded(0.35), ui.look.hairline());
    }
}

void draw_grip(const Ui& ui, std::size_t lane, const View& view, const Grip& grip) {
    const Editor& editor = ui.editor;
    const bool dragging = editor.tool.grip().has_value();
    const Box start = editor.view().box(lane, 0);
    if (grip.part == Grip::Part::tip) {
        const Vec2 tip = arrow_tip(editor.view(), lane);
        ring(view.to_screen(tip), ui.look.px(9), ui.palette.vector, 2 * ui.look.scale());
        const std::optional<std::size_t> move = editor.current_move();
        tooltip(ui, move ? fmt::format("move {}", editor.scene().moves[*move].delta) : "Drag to add a move");
        return;
    }
    if (dragging) {
        tooltip(ui, grip.part == Grip::Part::box ? fmt::format("starts at {}", start.pos)
                                                 : size_text(start.size));
    }
    const Box box = editor.view().box(lane, editor.step());
    for (const Cell place : CellRange{{-1, 1}, {-1, 1}}) {
        const Grip handle{Grip::Part::handle, {place.col, place.row}, box};
        const Vec2 centre = view.to_screen(handle.handle_position());
        if (handle.side != Pair<int>{} && view.screen.contains(centre)) {
            const double radius =
                ui.look.px(grip.part == Grip::Part::handle && grip.side == handle.side ? 5 : 3);
            fill(Box{centre, {}}.grown(radius + 1), ui.palette.floor);
            fill(Box{centre, {}}.grown(radius), ui.palette.vector);
        }
    }
}

void draw_prediction(const Ui& ui, std::size_t lane, const View& view) {
    const LessonSession& lesson = ui.editor.lesson;
    if (!lesson.active() || !lesson.page().predict || lesson.page().predict->lane != lane ||
        ui.editor.view().frame() != lesson.page().frame) {
        return;
    }
    const Palette& palette = ui.palette;
    const TileSize tile = ui.editor.scene().grid.tile();
    const Box start = ui.editor.view().box(lane, 0);
    const std::optional<Answer>& answer = lesson.answer();
    Painter painter(view, ui.look.canvas_metrics());
    const Vec2 inward = Vec2{4, 4} * (ui.look.scale() / view.camera.zoom);

    if (lesson.page().predict->question == Question::cells_read) {
        for (const Cell cell : lesson.guessed_cells()) {
            painter.fill(cell_box(cell, tile), palette.vector.faded(answer ? 0 : 0.14));
            painter.outline(inset(cell_box(cell, tile), inward * 2.0), {palette.vector, 2, 5});
        }
        for (const Cell cell : answer ? answer->cells : std::vector<Cell>{}) {
            painter.outline(inset(cell_box(cell, tile), inward), {palette.corner, 2});
        }
    } else {
        if (lesson.guessed_position() || !answer) {
            const Box ghost = start.at(lesson.guessed_position().value_or(start.pos));
            painter.fill(ghost, palette.vector.faded(answer ? 0 : 0.14));
            painter.outline(ghost, {palette.vector, 2, 5});
        }
        if (answer) {
            painter.outline(start.at(answer->end), {palette.corner, 2});
        }
    }
    draw_marks(ui, painter.take());
}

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

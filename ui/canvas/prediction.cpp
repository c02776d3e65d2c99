#include "core/picture/painter.hpp"
#include "ui/canvas/decorations.hpp"
#include "ui/kit/layout.hpp"

namespace tileprobe {

Drawing prediction_marks(const Ui& ui, std::size_t lane, const View& view) {
    const LessonSession& lesson = ui.editor.lesson;
    if (!lesson.active() || !lesson.page().predict || lesson.page().predict->lane != lane ||
        ui.editor.view().frame() != lesson.page().frame) {
        return {};
    }
    const Palette& palette = ui.palette;
    const TileSize tile = ui.editor.scene().grid.tile();
    const Box start = ui.editor.view().box(lane, 0);
    const std::optional<Answer>& answer = lesson.answer();
    Painter painter(view, ui.look.canvas_metrics());
    const Vec2 inward = Vec2{2, 2} * (ui.look.scale() / view.camera.zoom);

    if (lesson.page().predict->question == Question::cells_read) {
        for (const Cell cell : lesson.guessed_cells()) {
            painter.fill(cell_box(cell, tile), palette.vector.faded(answer ? 0 : 0.14));
            painter.outline(inset(cell_box(cell, tile), inward * 2.5), {palette.vector, 2, 5});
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
    return painter.take();
}

} // namespace tileprobe

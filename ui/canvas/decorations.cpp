#include "ui/canvas/decorations.hpp"

#include "core/model/text.hpp"
#include "core/picture/rulers.hpp"
#include "ui/kit/widgets.hpp"

namespace tileprobe {
namespace {

struct MarkDrawer {
    const Ui& ui;

    void operator()(const FillMark& mark) const { fill(mark.box, mark.colour); }
    void operator()(const PolygonMark& mark) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (const Vec2 corner : mark.corners) {
            list.PathLineTo(im(corner));
        }
        list.PathFillConvex(im(mark.colour));
    }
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
    const Box inside = inside_rulers(view, ui.look.canvas_metrics(), ui.editor.scene().grid.tile());
    if (inside.contains(tip) && !ui.editor.lesson.guessing() && !ui.editor.shows_log() &&
        ui.editor.lesson.freedoms().value_or(Freedoms{.moves = true}).moves) {
        ring(tip, ui.look.px(ui.has_fingers() ? 16 : 9),
             ui.palette.vector.faded(ui.has_fingers() ? 0.6 : 0.35), ui.look.hairline());
    }
}

void draw_finger_handles(const Ui& ui, std::size_t lane, const View& view) {
    const Editor& editor = ui.editor;
    const std::optional<Freedoms> allowed = editor.lesson.freedoms();
    if (!ui.has_fingers() || editor.shows_log() || editor.drive.active() ||
        (editor.lesson.active() && !(allowed && allowed->size))) {
        return;
    }
    const Box box = view.to_screen(editor.view().box(lane, editor.step()));
    if (std::min(box.size.x, box.size.y) >= ui.look.px(32)) {
        dot(box.end(), ui.look.px(7), ui.palette.floor);
        dot(box.end(), ui.look.px(6), ui.palette.vector);
    }
}

void draw_selected_body(const Ui& ui, const View& view) {
    const Editor& editor = ui.editor;
    const std::optional<std::size_t> index = editor.tool.bodies.selected();
    if (!index || editor.tool.paint_tool != PaintTool::body) {
        return;
    }
    const Bodies& bodies = *editor.scene().grid.bodies();
    const BodyInFrame body = bodies.in_frame(*index, std::max(1, editor.view().frame()));
    Painter painter(view, ui.look.canvas_metrics());
    painter.outline(
        body.bounds(editor.view().bodies_at(editor.step()) == When::before ? body.before : body.after),
        {ui.palette.vector, 2});
    draw_marks(ui, painter.take());
    if (const Vec2 handle = view.to_screen(path_handle(bodies.all()[*index])); view.screen.contains(handle)) {
        ring(handle, ui.look.px(6), ui.palette.vector, 2 * ui.look.scale());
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

} // namespace tileprobe

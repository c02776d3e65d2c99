#include "core/model/error.hpp"
#include "core/model/text.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/panels.hpp"

namespace tileprobe {
namespace {

void post_choice(const Ui& ui, std::function<void(MapChoices&)> change) {
    ui.post([change = std::move(change)](Editor& editor) { editor.importing.choose(change); });
}

Box named_row(const Ui& ui, Box& area, std::string_view name) {
    Box row = cut_top(area, ui.look.control_height(), ui.look.gap());
    label(ui, cut_left(row, ui.look.px(76)), name, ui.palette.text);
    return row;
}

template <class Named>
std::optional<std::size_t> pick_by_name(const Ui& ui, Box& area, const char* name,
                                        const std::vector<Named>& items, std::size_t chosen) {
    if (items.empty() || items.front().name.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> names(items.size());
    std::transform(items.begin(), items.end(), names.begin(), [](const Named& item) { return item.name; });
    return dropdown(ui, name, named_row(ui, area, name), names[chosen], names, chosen);
}

void value_list(const Ui& ui, const Box& area) {
    const ImportSession& session = ui.editor.importing;
    const std::vector<MapValue>& values = session.layer()->values;
    const RowList list("values", area, values.size(), ui.look.px(23));
    for (std::size_t index = list.first(); index < list.end(); ++index) {
        const IdScope scope(index);
        const MapValue& value = values[index];
        Box row = list.row(index);
        cut_right(row, ui.look.gap());
        cut_right(
            row,
            label(ui, row, counted(value.count, "cell"), ui.palette.quiet_text, Font::body, Align::right),
            ui.look.gap());
        if (checkbox(ui, "solid", row, value.value.empty() ? "(blank)" : value.value + "  " + value.name,
                     session.is_solid(index))) {
            ui.post([index](Editor& editor) { editor.importing.toggle_value(index); });
        }
    }
}

void map_choices(const Ui& ui, Box area) {
    const ImportSession& session = ui.editor.importing;
    const TileMap& map = *session.map();
    if (const auto picked = pick_by_name(ui, area, "Level", map.levels, session.level_index())) {
        ui.post([picked](Editor& editor) { editor.importing.choose_level(*picked); });
    }
    if (const auto picked = pick_by_name(ui, area, "Layer", session.level().layers, session.layer_index())) {
        ui.post([picked](Editor& editor) { editor.importing.choose_layer(*picked); });
    }

    const Scene& shown_scene = session.preview() ? session.preview()->scene : ui.editor.scene();
    const TileSize tile = session.choices().tile.value_or(shown_scene.grid.tile());
    const Vec2 box = session.choices().box.value_or(shown_scene.box.size);
    const Box tile_row = named_row(ui, area, "Tile");
    const Box box_row = named_row(ui, area, "Box size");
    for (const Axis axis : both_axes) {
        whole_field(ui, fmt::format("The tile's {}", words(axis).extent).c_str(), half(ui, tile_row, axis),
                    tile[axis], [=](Editor& editor, int value) {
                        editor.importing.choose([&](MapChoices& choices) {
                            choices.tile = oriented(axis, value, tile[other(axis)]);
                        });
                    });
        number_field(ui, fmt::format("The box's {}", words(axis).extent).c_str(), half(ui, box_row, axis),
                     box[axis], [=](Editor& editor, double value) {
                         editor.importing.choose([&](MapChoices& choices) {
                             choices.box = oriented(axis, value, box[other(axis)]);
                         });
                     });
    }

    std::vector<std::string> rules{"Anything that is not empty"};
    std::size_t rule = 0;
    for (const std::string& property : map.properties) {
        rule = session.choices().property == property ? rules.size() : rule;
        rules.push_back("Tiles with " + property);
    }
    const bool by_hand = session.choices().solid.has_value();
    if (const auto picked = dropdown(ui, "rule", named_row(ui, area, "Solid"),
                                     by_hand ? "The values ticked below" : rules[rule], rules,
                                     by_hand ? rules.size() : rule)) {
        post_choice(ui, [property = *picked > 0 ? std::optional(map.properties[*picked - 1])
                                                : std::nullopt](MapChoices& choices) {
            choices.solid.reset();
            choices.property = property;
        });
    }
    if (session.layer() != nullptr) {
        value_list(ui, area);
    }
}

void recording_choices(const Ui& ui, Box area) {
    const RecordingOptions& options = ui.editor.importing.options();
    const auto option_switch = [&](const char* text, bool RecordingOptions::*member) {
        if (checkbox(ui, text, cut_top(area, ui.look.control_height()), text, options.*member)) {
            ui.post([member](Editor& editor) {
                editor.importing.choose_options(
                    [&](RecordingOptions& edited) { edited.*member = !(edited.*member); });
            });
        }
    };
    cut_top(area,
            paragraph(ui, area,
                      "The log's frames become the open scene's moves. Check in the preview that the path "
                      "keeps to the free cells.",
                      ui.palette.quiet_text),
            ui.look.px(10));
    const auto set = [](auto member) {
        return [member](Editor& editor, auto value) {
            editor.importing.choose_options([&](RecordingOptions& edited) { edited.*member = value; });
        };
    };
    const Vec2 box = options.box.value_or(ui.editor.scene().box.size);
    const Box box_row = named_row(ui, area, "Box size");
    for (const Axis axis : both_axes) {
        number_field(ui, fmt::format("The box's {}", words(axis).extent).c_str(), half(ui, box_row, axis),
                     box[axis], [=](Editor& editor, double value) {
                         set (&RecordingOptions::box)(editor, oriented(axis, value, box[other(axis)]));
                     });
    }
    const std::vector<std::string> anchors(anchor_names.begin(), anchor_names.end());
    const auto anchor = static_cast<std::size_t>(options.anchor);
    if (const auto picked =
            dropdown(ui, "anchor", named_row(ui, area, "x, y is the"), anchors[anchor], anchors, anchor)) {
        ui.post(
            [=](Editor& editor) { set (&RecordingOptions::anchor)(editor, static_cast<Anchor>(*picked)); });
    }
    number_field(ui, "The divisor of the moves", named_row(ui, area, "Moves ÷"), 1 / options.scale,
                 [=](Editor& editor, double value) {
                     require_range("The divisor of the moves", value, 1e-6, 1e6);
                     set (&RecordingOptions::scale)(editor, 1 / value);
                 });
    option_switch("Multiply the moves by the column dt", &RecordingOptions::times_dt);
    option_switch("y points up", &RecordingOptions::y_up);
    cut_top(area, ui.look.gap());
    optional_field(ui, "The scene's y", named_row(ui, area, "y = 0 is at"), options.y_zero,
                   set(&RecordingOptions::y_zero), {.hint = options.y_up ? "the grid's bottom" : "0"});
}

/// The whole grid, a block of cells at a time if it is large, with the box and any recorded path.
void scene_preview(const Ui& ui, const Scene& scene, const Box& area) {
    const Grid& grid = scene.grid;
    const View view{camera_on(grid.bounds(), inset(area, ui.look.px({8, 8})).size), area};
    const Overview& overview = ui.editor.importing.overview();
    const Vec2 block = Vec2(grid.tile()) * Vec2(overview.block());
    ImGui::PushClipRect(im(area.pos), im(area.end()), true);
    fill(view.to_screen(grid.bounds()), ui.palette.floor);
    for (int row = 0; row < overview.size().y; ++row) {
        const auto shades =
            overview.shades().subspan(static_cast<std::size_t>(row) * overview.size().x, overview.size().x);
        for (auto first = shades.begin(); first != shades.end();) {
            const auto end =
                std::find_if(first, shades.end(), [&](std::uint8_t shade) { return shade != *first; });
            const Box run{grid.bounds().pos + block * Vec2{static_cast<double>(first - shades.begin()),
                                                           static_cast<double>(row)},
                          block * Vec2{static_cast<double>(end - first), 1}};
            fill(view.to_screen(intersection(run, grid.bounds())),
                 ui.palette.blocked.faded(1.0 * *first / Overview::all_solid));
            first = end;
        }
    }
    const std::size_t stride = scene.moves.size() / 600 + 1;
    for (std::size_t index = 0; index < scene.moves.size() && scene.moves[index].recorded; index += stride) {
        dot(view.to_screen(scene.box.at(*scene.moves[index].recorded).centre()), ui.look.px(2),
            ui.palette.lane(0));
    }
    outline(intersection(view.to_screen(scene.box), area.grown(4)), {ui.palette.lane(0), ui.look.px(2)});
    ImGui::PopClipRect();
}

} // namespace

void draw_import_form(const Ui& ui) {
    const ImportSession& session = ui.editor.importing;
    const Look& look = ui.look;
    const Form form(ui, 0, std::min(860.0, ui.window.size.x / look.scale() - 60));
    Box page = next_row(
        {form.width(), std::min(look.px(430), std::max(look.px(260), ui.window.size.y - look.px(170)))});
    (session.map() != nullptr ? map_choices : recording_choices)(ui,
                                                                 cut_left(page, look.px(310), look.px(16)));

    Box remarks = cut_bottom(page, 6 * look.line(Font::body), look.px(8));
    const auto remark = [&](const std::string& text, Colour colour) {
        cut_top(remarks, paragraph(ui, remarks, text, colour));
    };
    fill(page, ui.palette.beyond, look.px(4));
    if (const std::optional<Imported>& preview = session.preview()) {
        const Scene& scene = preview->scene;
        scene_preview(ui, scene, page);
        remark(session.map() != nullptr ? fmt::format("{} cells, from cell {}.", size_text(scene.grid.size()),
                                                      scene.grid.layout().origin)
                                        : counted(scene.moves.size(), "frame") + ".",
               ui.palette.text);
        for (const ImportNote& warning : preview->warnings) {
            remark("Warning: " + warning.text, ui.palette.note);
        }
        for (const ImportNote& guess : preview->remarks) {
            remark("Note: " + guess.text, ui.palette.quiet_text);
        }
    } else {
        remark(session.problem(), ui.palette.fault);
    }

    Box row = form.button_row();
    if (form.button(row, "Cancel")) {
        ui.post([](Editor& editor) { editor.importing.cancel(); });
    }
    if (form.button(row, "Import", enabled_if(session.preview().has_value(), ButtonKind::lit)) ||
        (ui.pressed(Key::enter) && ui.drafts.empty())) {
        ui.post([](Editor& editor) { editor.importing.accept(); });
    }
}

} // namespace tileprobe

// The small dialogs: a question, the scene's other settings, Drive, and the hunt.

#include "core/model/error.hpp"
#include "core/model/text.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/panels.hpp"

namespace tileprobe {
namespace {

void close_row(const Ui& ui, const Form& form) {
    if (Box row = form.button_row(); form.button(row, "Close", ButtonKind::lit)) {
        ui.post([](Editor& editor) { editor.dialog = Dialog::none; });
    }
}

Box half(const Ui& ui, const Box& row, Axis axis = Axis::x) {
    return column(row, static_cast<std::size_t>(axis), 2, ui.look.gap());
}

/// Makes a field's `set` from a member of the scene's settings.
template <class T>
auto scene_setter(T SceneSettings::*member) {
    return [member](Editor& editor, const T& value) {
        editor.document.edit_settings([&](SceneSettings& edited) { edited.*member = value; });
    };
}

void edit_layout(Editor& editor, const std::function<void(GridLayout&)>& edit) {
    GridLayout layout = editor.scene().grid.layout();
    edit(layout);
    editor.document.set_layout(layout);
}

void drive_number(const Ui& ui, const char* name, const Box& box, double DriveSettings::*member, double low,
                  double high) {
    number_field(ui, name, box, ui.editor.settings.drive.*member, [=](Editor& editor, double value) {
        require_range(name, value, low, high);
        editor.settings.drive.*member = value;
    });
}

void hunt_target(const Ui& ui, const Form& form) {
    const HuntForm& hunt = ui.editor.searches.form;
    std::vector<std::string> lanes;
    for (const LaneRun& lane : ui.editor.run().lanes()) {
        lanes.push_back(fmt::format("{}  {}", lane_letter(lanes.size()), lane.lane.name()));
    }
    if (const auto picked = dropdown(ui, "lane", form.row("Lane"),
                                     lanes[std::min(hunt.lane, lanes.size() - 1)], lanes, hunt.lane)) {
        ui.post([picked](Editor& editor) { editor.searches.form.lane = *picked; });
    }

    struct Target {
        std::optional<Kind> kind;
        std::optional<std::size_t> against;
    };
    std::vector<Target> targets{{}};
    std::vector<std::string> names{"Any fault but out-of-bounds"};
    for (const Kind kind : fault_kinds) {
        targets.push_back({kind});
        names.emplace_back(kind_name(kind));
    }
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        targets.push_back({std::nullopt, lane});
        names.push_back("A difference from " + lanes[lane]);
    }
    const auto chosen = static_cast<std::size_t>(std::find_if(targets.begin(), targets.end() - 1,
                                                              [&](const Target& each) {
                                                                  return each.kind == hunt.kind &&
                                                                         each.against == hunt.against;
                                                              }) -
                                                 targets.begin());
    if (const auto picked = dropdown(ui, "target", form.row("Look for"), names[chosen], names, chosen)) {
        ui.post([target = targets[*picked]](Editor& editor) {
            editor.searches.form.kind = target.kind;
            editor.searches.form.against = target.against;
        });
    }
}

} // namespace

void draw_prompt(const Ui& ui, const Prompt& prompt) {
    const Form form(ui, 0, 460);
    text_row(ui, form.width(), prompt.text, ui.palette.text);
    std::optional<std::size_t> answer;
    Box row = form.button_row();
    for (std::size_t index = prompt.choices.size(); index-- > 0;) {
        answer = form.button(row, prompt.choices[index].label.c_str(), lit_if(index == prompt.usual))
                     ? index
                     : answer;
    }
    if (ui.pressed(Key::enter) || ui.pressed(Key::escape)) {
        answer = ui.pressed(Key::enter) ? prompt.usual : prompt.choices.size() - 1;
    }
    if (answer) {
        ui.post([answer](Editor& editor) { editor.prompts.answer(*answer); });
    }
}

void draw_scene_form(const Ui& ui) {
    const Scene& scene = ui.editor.scene();
    const Form form(ui, 110, 320);
    text_field(ui, "title", form.row("Title"), scene.title, scene_setter(&SceneSettings::title));
    text_field(ui, "notes", form.row("Notes", {}, 3), scene.notes, scene_setter(&SceneSettings::notes),
               {.font = Font::body, .multiline = true});

    const Box origin =
        form.row("Origin", "The column and row of the grid's first cell. They may be negative");
    for (const Axis axis : both_axes) {
        whole_field(ui, fmt::format("The origin's {}", words(axis).line).c_str(), half(ui, origin, axis),
                    scene.grid.layout().origin[axis], [axis](Editor& editor, int index) {
                        edit_layout(editor, [&](GridLayout& layout) { layout.origin[axis] = index; });
                    });
    }
    if (const auto picked =
            segments(ui, "outside", form.row("Outside", "What cells beyond the grid count as"),
                     {"empty", "solid"}, scene.grid.layout().outside_solid ? 1 : 0)) {
        ui.post([picked](Editor& editor) {
            edit_layout(editor, [&](GridLayout& layout) { layout.outside_solid = *picked == 1; });
        });
    }
    number_field(
        ui, "Tolerance",
        half(ui, form.row("Tolerance",
                          "The size of a screen pixel in scene units. A smaller finding is only a note")),
        scene.tolerance, scene_setter(&SceneSettings::tolerance));
    optional_field(ui, "The fastest fall", half(ui, form.row("Fastest fall", "In px/frame")), scene.max_fall,
                   scene_setter(&SceneSettings::max_fall), {.hint = "no limit"});
    close_row(ui, form);
}

void draw_drive_form(const Ui& ui) {
    const DriveSettings& drive = ui.editor.settings.drive;
    const Form form(ui, 110, 320);
    text_row(ui, form.width(), "Drive records moves from the arrow keys or WASD, at the end of the run.",
             ui.palette.quiet_text);
    const Box mode = form.row(
        "Steering",
        "4-way takes the first held of up, right, down and left. A platformer jumps with up, W or Space");
    if (const auto picked = segments(ui, "mode", mode, {"4-way", "8-way", "Platformer"},
                                     static_cast<std::size_t>(drive.mode))) {
        ui.post([picked](Editor& editor) { editor.settings.drive.mode = static_cast<DriveMode>(*picked); });
    }
    const Box speed = form.row("Speed");
    drive_number(ui, "The speed", half(ui, speed), &DriveSettings::speed, 1e-6, 1e6);
    if (const auto picked =
            segments(ui, "unit", half(ui, speed, Axis::y), {"px/frame", "px/s"}, drive.per_second ? 1 : 0)) {
        ui.post([per_second = *picked == 1](Editor& editor) {
            DriveSettings& settings = editor.settings.drive;
            settings.speed = settings.pixels_per_frame() * (per_second ? settings.frame_rate : 1);
            settings.per_second = per_second;
        });
    }
    drive_number(ui, "The frame rate", half(ui, form.row("Frames a second")), &DriveSettings::frame_rate, 1,
                 1000);
    drive_number(ui, "The jump", half(ui, form.row("Jump", "A platformer's upward speed, in px/frame")),
                 &DriveSettings::jump, 1e-6, 1e6);
    text_row(ui, form.width(), fmt::format("Each frame moves {} px.", drive.pixels_per_frame()),
             ui.palette.value);

    Box row = form.button_row();
    const bool closes = form.button(row, "Close");
    if (const bool drives = form.button(row, "Drive", ButtonKind::lit); closes || drives) {
        ui.post([drives](Editor& editor) {
            editor.dialog = Dialog::none;
            editor.set_driving(drives);
        });
    }
}

void draw_hunt_form(const Ui& ui) {
    const HuntForm& hunt = ui.editor.searches.form;
    const Form form(ui, 110, 320);
    text_row(ui, form.width(),
             "The hunt plays short runs from free starts until one goes wrong, and opens it shrunk to its "
             "simplest form.",
             ui.palette.quiet_text);
    hunt_target(ui, form);
    if (const auto picked = segments(ui, "where", form.row("Where"), {"Generated grids", "This map"},
                                     hunt.on_this_map ? 1 : 0)) {
        ui.post([picked](Editor& editor) { editor.searches.form.on_this_map = *picked == 1; });
    }
    const Box box = form.row("Box size");
    for (const Axis axis : both_axes) {
        number_field(ui, fmt::format("The box's {}", words(axis).extent).c_str(), half(ui, box, axis),
                     hunt.box[axis],
                     [axis](Editor& editor, double value) { editor.searches.form.box[axis] = value; });
    }
    const Box tile = form.row("Tile");
    for (const Axis axis : both_axes) {
        whole_field(ui, fmt::format("The tile's {}", words(axis).extent).c_str(), half(ui, tile, axis),
                    hunt.tile[axis],
                    [axis](Editor& editor, int value) { editor.searches.form.tile[axis] = value; });
    }
    optional_field(ui, "The speed", half(ui, form.row("Top speed", "The most px a frame on each axis")),
                   hunt.speed,
                   [](Editor& editor, std::optional<double> value) { editor.searches.form.speed = value; },
                   {.hint = "any"});
    const Box effort = form.row("Cases, seed");
    whole_field(ui, "The number of cases", half(ui, effort), hunt.cases,
                [](Editor& editor, int value) { editor.searches.form.cases = value; });
    whole_field(ui, "The seed", half(ui, effort, Axis::y), hunt.seed,
                [](Editor& editor, int value) { editor.searches.form.seed = value; });

    Box row = form.button_row();
    if (form.button(row, "Cancel")) {
        ui.post([](Editor& editor) { editor.dialog = Dialog::none; });
    }
    if (form.button(row, "Hunt", ButtonKind::lit) || (ui.pressed(Key::enter) && ui.drafts.empty())) {
        ui.post([](Editor& editor) {
            editor.searches.start_hunt();
            editor.dialog = Dialog::none;
        });
    }
}

} // namespace tileprobe

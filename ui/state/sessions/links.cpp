#include "ui/state/sessions/links.hpp"

#include "core/model/error.hpp"

#include <utility>

namespace tileprobe {
namespace {

/// Links carry these names, so they must not change.
constexpr std::array<std::pair<Details, std::string_view>, 5> details_in_links{
    {{Details::code, "code"},
     {Details::steps, "steps"},
     {Details::findings, "findings"},
     {Details::compare, "compare"},
     {Details::editor, "edit"}}};

} // namespace

ViewLink Links::current(const Overlays& overlays) const {
    ViewLink link{.scene = stage_.scene(),
                  .frame = stage_.playback.moment().frame,
                  .step = std::min(stage_.step(), stage_.view().step_count()),
                  .camera = stage_.camera.view().world(),
                  .overlays = overlays,
                  .failure_map = maps_.shown,
                  .map_compares = maps_.compares};
    link.scene.lesson = {};
    for (const auto& [details, name] : details_in_links) {
        if (details == stage_.details) {
            link.details = name;
        }
    }
    if (!lesson_.active()) {
        return link;
    }
    link.page = static_cast<int>(lesson_.index()) + 1;
    Scene lesson = lesson_.with_edits();
    for (const CourseEntry& entry : lesson_.built_in()) {
        if (entry.title == lesson.title && load_lesson(entry.name).scene.lesson == stage_.scene().lesson) {
            link.built_in_lesson = entry.name;
            return link;
        }
    }
    link.own_lesson = std::move(lesson);
    return link;
}

void Links::copy(const Overlays& overlays) {
    const std::string fragment = link_fragment(current(overlays));
    const std::string address = host_.page_address();
    host_.set_clipboard((address.empty() ? "tileprobe.html" : address) + fragment);
    host_.show_in_address_bar(fragment);
    addressed_revision_ = stage_.document.revision();
    stage_.status = address.empty()
                        ? "Copied a link to tileprobe.html. Set TILEPROBE_URL to where that page is hosted"
                        : "Copied a link to this step";
}

void Links::open(std::string_view text) {
    const Link link = parse_link(text);
    if (const auto* lesson = std::get_if<LessonLink>(&link)) {
        within("The link", [&] { return load_lesson(lesson->name); });
        addressed_revision_ = stage_.document.revision();
        lesson_.open(lesson->name);
        return;
    }
    const auto& view = std::get<ViewLink>(link);
    within("The link", [&] { return CheckedScene(view.scene); });
    addressed_revision_ = stage_.document.revision();
    files_.guard([this, view] { show(view); });
}

void Links::show(const ViewLink& link) {
    files_.adopt({link.scene}, {.folder = files_.folder()});
    show_lesson_page(link);
    stage_.start_at({link.frame, link.step});
    stage_.own_overlays = link.overlays;
    lesson_.show_as_guest();
    addressed_revision_ = stage_.document.revision();
    maps_.shown = link.failure_map;
    maps_.compares = link.map_compares;
    for (const auto& [details, name] : details_in_links) {
        if (name == link.details) {
            stage_.details = details;
        }
    }
    aim_ = link.camera ? std::optional(Aim{*link.camera}) : std::nullopt;
}

void Links::show_lesson_page(const ViewLink& link) {

    const auto page = static_cast<std::size_t>(link.page - 1);
    // If the course has changed since the link was made, its scene is shown without the lesson.
    const auto has_page = [&](const CourseEntry& entry) {
        return entry.name == link.built_in_lesson && page < entry.pages;
    };
    if (link.own_lesson && link.own_lesson->lesson && page < link.own_lesson->lesson->pages.size()) {
        files_.adopt({*link.own_lesson}, {.folder = files_.folder()});
    } else if (!link.built_in_lesson.empty() &&
               std::any_of(lesson_.built_in().begin(), lesson_.built_in().end(), has_page)) {
        lesson_.open(link.built_in_lesson);
    } else {
        return;
    }
    lesson_.go_to_page(page);
    Scene as_linked = link.scene;
    as_linked.lesson = stage_.scene().lesson;
    stage_.document.replace_scene(std::move(as_linked));
}

void Links::update_address() {
    if (addressed_revision_ == stage_.document.revision()) {
        return;
    }
    const std::string fragment =
        lesson_.name().empty() ? "" : fmt::format("#lesson={}/{}", lesson_.name(), lesson_.index() + 1);
    const bool was_link = std::exchange(addressed_revision_, std::nullopt).has_value();
    if (std::exchange(addressed_page_, fragment) != fragment || was_link) {
        host_.show_in_address_bar(fragment);
    }
}

void Links::aim_camera() {
    CameraRig& rig = stage_.camera;
    if (aim_ && aim_->shown && aim_->shown->camera != rig.camera()) {
        aim_.reset();
    }
    if (!aim_ || (aim_->shown && aim_->shown->screen == rig.view().screen)) {
        return;
    }
    const Camera wanted = camera_on(aim_->world, rig.view().screen.size);
    rig.zoom(wanted.zoom / rig.camera().zoom, rig.camera().centre);
    rig.pan((rig.camera().centre - wanted.centre) * rig.camera().zoom);
    aim_->shown = rig.view();
}

} // namespace tileprobe

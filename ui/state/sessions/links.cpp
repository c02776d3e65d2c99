#include "ui/state/sessions/links.hpp"

#include "core/model/error.hpp"
#include "ui/state/editor.hpp"

namespace tileprobe {
namespace {

/// Links carry these names, so they must not change.
constexpr std::array<std::pair<Details, std::string_view>, 4> details_in_links{
    {{Details::code, "code"},
     {Details::steps, "steps"},
     {Details::findings, "findings"},
     {Details::compare, "compare"}}};

} // namespace

ViewLink Links::current() const {
    ViewLink link{.scene = editor_.scene(),
                  .frame = editor_.playback.moment().frame,
                  .step = std::min(editor_.step(), editor_.view().step_count()),
                  .camera = editor_.camera.view().world(),
                  .overlays = editor_.overlays(),
                  .failure_map = editor_.maps.shown,
                  .map_compares = editor_.maps.compares};
    link.scene.lesson = {};
    for (const auto& [details, name] : details_in_links) {
        if (details == editor_.details) {
            link.details = name;
        }
    }
    if (!editor_.lesson.active()) {
        return link;
    }
    link.page = static_cast<int>(editor_.lesson.index()) + 1;
    Scene lesson = editor_.lesson.with_edits();
    for (const CourseEntry& entry : editor_.lesson.built_in()) {
        if (entry.title == lesson.title && load_lesson(entry.name).scene.lesson == editor_.scene().lesson) {
            link.built_in_lesson = entry.name;
            return link;
        }
    }
    link.own_lesson = std::move(lesson);
    return link;
}

void Links::copy() {
    const std::string fragment = link_fragment(current());
    const std::string address = editor_.host.page_address();
    editor_.host.set_clipboard((address.empty() ? "tileprobe.html" : address) + fragment);
    editor_.host.show_in_address_bar(fragment);
    addressed_revision_ = editor_.document.revision();
    addressed_lesson_.clear();
    editor_.status = address.empty()
                         ? "Copied a link to tileprobe.html. Set TILEPROBE_URL to where that page is hosted"
                         : "Copied a link to this step";
}

void Links::open(std::string_view text) {
    const Link link = parse_link(text);
    if (const auto* lesson = std::get_if<LessonLink>(&link)) {
        addressed_lesson_ = within("The link", [&] { return load_lesson(lesson->name).scene.title; });
        addressed_revision_ = editor_.document.revision();
        editor_.lesson.open(lesson->name);
        return;
    }
    const auto& view = std::get<ViewLink>(link);
    within("The link", [&] { require_openable(view.scene); });
    addressed_revision_ = editor_.document.revision();
    addressed_lesson_.clear();
    editor_.files.guard([this, view] { show(view); });
}

void Links::show(const ViewLink& link) {
    editor_.files.adopt({link.scene}, {.folder = editor_.files.folder()});
    show_lesson_page(link);
    editor_.start_at({link.frame, link.step});
    editor_.own_overlays = link.overlays;
    editor_.lesson.show_as_guest();
    addressed_revision_ = editor_.document.revision();
    editor_.maps.shown = link.failure_map;
    editor_.maps.compares = link.map_compares;
    for (const auto& [details, name] : details_in_links) {
        if (name == link.details) {
            editor_.details = details;
        }
    }
    aim_ = link.camera ? std::optional(Aim{*link.camera}) : std::nullopt;
}

void Links::show_lesson_page(const ViewLink& link) {
    LessonSession& lesson = editor_.lesson;
    const auto page = static_cast<std::size_t>(link.page - 1);
    // If the course has changed since the link was made, its scene is shown without the lesson.
    const auto has_page = [&](const CourseEntry& entry) {
        return entry.name == link.built_in_lesson && page < entry.pages;
    };
    if (link.own_lesson && link.own_lesson->lesson && page < link.own_lesson->lesson->pages.size()) {
        editor_.files.adopt({*link.own_lesson}, {.folder = editor_.files.folder()});
    } else if (!link.built_in_lesson.empty() &&
               std::any_of(lesson.built_in().begin(), lesson.built_in().end(), has_page)) {
        lesson.open(link.built_in_lesson);
    } else {
        return;
    }
    lesson.go_to_page(page);
    Scene as_linked = link.scene;
    as_linked.lesson = editor_.scene().lesson;
    editor_.document.replace_scene(std::move(as_linked));
}

void Links::update_address() {
    const bool in_that_lesson =
        editor_.lesson.active() && !addressed_lesson_.empty() && editor_.scene().title == addressed_lesson_;
    if (addressed_revision_ && addressed_revision_ != editor_.document.revision() && !in_that_lesson) {
        addressed_revision_.reset();
        editor_.host.show_in_address_bar("");
    }
}

void Links::aim_camera() {
    CameraRig& rig = editor_.camera;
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

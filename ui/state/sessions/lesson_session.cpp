#include "ui/state/sessions/lesson_session.hpp"

#include "core/lesson/pages.hpp"
#include "ui/state/editor.hpp"

#include <utility>

namespace tileprobe {

const std::vector<CourseEntry>& LessonSession::built_in() const {
    if (built_in_.empty()) {
        built_in_ = course();
    }
    return built_in_;
}

void LessonSession::open(const std::string& name) {
    editor_.files.guard([this, name] {
        editor_.files.adopt(load_lesson(name), {.folder = editor_.files.folder()});

        if (!active()) {
            return;
        }
        const auto entry = std::find_if(built_in().begin(), built_in().end(), [&](const CourseEntry& each) {
            return each.title == lesson_->title;
        });
        name_ = entry->name;
        const std::map<std::string, int>& progress = editor_.settings.pages_done;
        const int done = progress.contains(name_) ? progress.at(name_) : 0;
        show_page(done > 0 && static_cast<std::size_t>(done) < page_count() ? done : 0);
    });
}

void LessonSession::begin(bool same_page) {
    const bool was_active = active();
    name_.clear();
    lesson_.reset();
    if (editor_.scene().lesson) {
        lesson_ = as_opened_ = editor_.scene();
        edited_ = !same_page && editor_.document.modified();
        if (same_page && was_active) {
            index_ = std::min(index_, page_count() - 1);
            reset_page();
        } else {
            show_page(0);
        }
    }
}

void LessonSession::leave() {
    const Action keep_scene = [this, scene = editor_.scene(), moment = editor_.playback.moment()]() mutable {
        scene.lesson = {};
        editor_.files.adopt({scene}, {.folder = editor_.files.folder()});
        editor_.start_at(moment);
    };
    editor_.files.guard(keep_scene);
}

const CourseEntry* LessonSession::next_lesson() const {
    const auto entry = std::find_if(built_in().begin(), built_in().end(),
                                    [&](const CourseEntry& each) { return each.name == name_; });
    return entry == built_in().end() || std::next(entry) == built_in().end() ? nullptr : &*std::next(entry);
}

void LessonSession::next_page() {
    credits_ = true;
    note_passed();
    if (index_ + 1 < page_count()) {
        go_to_page(index_ + 1);
    } else if (const CourseEntry* next = next_lesson()) {
        open(next->name);
    } else {
        leave();
    }
}

void LessonSession::previous_page() {
    go_to_page(index_ > 0 ? index_ - 1 : 0);
}

void LessonSession::go_to_page(std::size_t index) {
    if (!active() || index >= page_count()) {
        return;
    }
    if (name_.empty() && !page().attempt && editor_.document.modified()) {
        lesson_ = with_edits();
        edited_ = true;
    }
    show_page(index);
}

void LessonSession::reset_page() {
    // As an edit, so that undo brings the user's attempt back.
    editor_.set_driving(false);
    editor_.document.replace_scene(page_scene(*lesson_, index_));
    guessed_position_.reset();
    guessed_cells_.clear();
    answer_.reset();
    judgement_.reset();
    judged_run_.reset();
    credits_ = true;
    editor_.own_overlays = page().overlays;
    hint_shown = false;
    editor_.start_at({page().frame, page().predict ? 0 : page().step});
}

void LessonSession::reset() {
    const Action start_again = [this] {
        lesson_ = as_opened_;
        edited_ = false;
        editor_.settings.pages_done.erase(name_);
        show_page(0);
    };
    if (name_.empty()) {
        editor_.files.guard(start_again);
    } else {
        start_again();
    }
}

void LessonSession::show_page(std::size_t index) {
    editor_.document.reset(page_scene(*lesson_, index));
    index_ = index;
    editor_.details = Details::code;
    reset_page();
}

bool LessonSession::click_forward() {
    if (guessing()) {
        reveal();
        editor_.playback.go_to(page().frame, 1);
        return true;
    }
    const bool frame_done = editor_.step() >= editor_.view().step_count() &&
                            editor_.view().frame() >= (active() ? page().frame : 0);
    if (active() && frame_done) {
        next_page();
        return true;
    }
    return false;
}

bool LessonSession::click_back() {
    if (!active() || index_ == 0) {
        return false;
    }
    const auto place = [&](int frame, int step) {
        return std::pair(frame, std::min(step, editor_.view().step_count()));
    };
    if (place(editor_.view().frame(), editor_.step()) >
        place(page().frame, page().predict ? 0 : page().step)) {
        return false;
    }
    previous_page();
    return true;
}

void LessonSession::point_at(Vec2 point, bool is_press, bool snaps) {
    if (!guessing() || !within_world(point)) {
        return;
    }
    if (page().predict->question == Question::cells_read) {
        const Cell cell = cell_at(point, editor_.scene().grid.tile());
        if (is_press && std::erase(guessed_cells_, cell) == 0) {
            guessed_cells_.push_back(cell);
        }
        return;
    }
    const Box start = editor_.view().box(0, 0);
    if (const Box ghost = start.at(guessed_position_.value_or(start.pos)); is_press) {
        grab_offset_ = ghost.contains(point) ? point - ghost.pos : ghost.size / 2.0;
    }
    const Vec2 pos = point - grab_offset_;
    guessed_position_ = snaps ? Vec2{std::round(pos.x) + 0.0, std::round(pos.y) + 0.0} : pos;
}

void LessonSession::reveal() {
    judge_guess();
    editor_.playback.go_to(page().frame, 0);
    editor_.playback.walk_through_frame();
}

void LessonSession::judge_guess() {
    const bool lane_exists = page().predict->lane < editor_.run().lanes().size();
    answer_ = (lane_exists ? answer_to(page(), editor_.run()) : std::nullopt)
                  .value_or(Answer{editor_.scene().box.pos});
    if (guessed_position_) {
        judgement_ = check_position(*answer_, *guessed_position_);
    } else if (!guessed_cells_.empty()) {
        judgement_ = check_cells(*answer_, guessed_cells_);
    }
    note_passed();
}

void LessonSession::show_solution() {
    if (active() && page().attempt) {
        editor_.document.replace_scene(solved_scene(*lesson_, index_));
    }
}

void LessonSession::update() {
    if (!active() || editor_.simulation.waiting()) {
        return;
    }
    const std::pair run(editor_.simulation.generation(), editor_.run().frame_count());
    const bool is_stale = editor_.run().finished() && std::exchange(judged_run_, run) != run;
    // Stepping on shows the answer anyway.
    if (guessing() ? editor_.playback.moment() != Moment{page().frame, 0} : page().predict && is_stale) {
        judge_guess();
    }
    if (page().attempt && is_stale) {
        judgement_ = check_try(*lesson_, index_, editor_.run());
        if (judgement_->right) {
            note_passed();
        }
    }
}

void LessonSession::note_passed() {
    if (!name_.empty() && credits_) {
        editor_.settings.lesson_offered = true;
        int& done = editor_.settings.pages_done[name_];
        done = std::max(done, static_cast<int>(index_) + 1);
    }
}

Scene LessonSession::with_edits() const {
    return page().attempt ? *lesson_ : with_page_edits(*lesson_, index_, editor_.scene());
}

bool LessonSession::has_unsaved_work() const {
    return edited_ || (!page().attempt && editor_.document.modified() &&
                       editor_.scene() != page_scene(*lesson_, index_));
}

void LessonSession::note_saved(const Scene& saved) {
    if (active()) {
        lesson_ = as_opened_ = saved;
        edited_ = false;
        name_.clear();
    }
}

} // namespace tileprobe

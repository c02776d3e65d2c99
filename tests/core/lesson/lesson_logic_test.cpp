#include "core/lesson/pages.hpp"
#include "core/lesson/predictions.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

using testing::HasSubstr;

/// The probe stops at x = 16 in frame 2, 8 px short of the wall. The sweep stops at 24 in frame 3.
Scene gap_lesson(std::vector<Page> pages = {Page{}}) {
    Scene scene = scene_of({"..#"}, {{0, 0}, {8, 8}}, {{.delta = {10, 0}, .frames = 3}});
    scene.lanes = {"grid-probe", "swept"};
    scene.lesson = SharedLesson({.pages = std::move(pages)});
    return scene;
}

std::string objection_to(const Condition& condition) {
    const Scene scene = gap_lesson();
    return why_not(condition, played(scene)).value_or("holds");
}

/// The verdict on a Try whose goal holds whatever is changed, so that only the change is judged.
template <class Edit>
std::string verdict_on_edit(Freedoms may_change, Edit edit) {
    const Scene lesson = gap_lesson({{.attempt = Try{{{.most_reads = 1000}}, may_change}}});
    Scene edited = lesson;
    edit(edited);
    return check_try(lesson, 0, played(edited)).sentence;
}

TEST(Conditions, AFaultIsLookedForInOneFrameOrInAll) {
    EXPECT_EQ(objection_to({.fault = "stopped-short"}), "holds");
    EXPECT_EQ(objection_to({.frame = 1, .fault = "stopped-short"}), "Lane A does not stop short in frame 1.");
    EXPECT_EQ(objection_to({.fault = "tunnelled"}), "Lane A does not pass through a wall.");
    EXPECT_EQ(objection_to({.fault = "none"}), "Lane A has a fault in frame 2: stopped-short.");
    EXPECT_EQ(objection_to({.frame = 1, .fault = "none"}), "holds");
    EXPECT_EQ(objection_to({.lane = 1, .fault = "none"}), "holds");
}

TEST(Conditions, SayHowTheRunFallsShort) {
    EXPECT_EQ(objection_to({.lane = 1, .end = {24, 0}}), "holds");
    EXPECT_EQ(objection_to({.end = {24, 0}}), "Lane A ends frame 3 at x = 16, not at 24.");
    EXPECT_EQ(objection_to({.frame = 1, .covers = 2}), "holds");
    EXPECT_EQ(objection_to({.covers = 2}), "Lane A ends frame 3 on 1 cell, not on 2.");
    EXPECT_EQ(objection_to({.most_reads = 6}), "holds");
    EXPECT_EQ(objection_to({.most_reads = 5}), "Lane A makes 6 look-ups in frame 2, which is more than 5.");
    EXPECT_EQ(objection_to({.differs_from = 1}), "holds");
    EXPECT_EQ(objection_to({.frame = 1, .differs_from = 1}),
              "Lane A ends frame 1 in the same place as lane B.");
    EXPECT_EQ(objection_to({.frame = 4, .fault = "none"}), "The scene has no frame 4.");
    EXPECT_EQ(objection_to({.differs_from = 2}), "There is no lane C.");
}

TEST(Tries, EachChangeNeedsItsOwnFreedom) {
    const std::array<void (*)(Scene&), freedom_names.size()> edits{
        [](Scene& scene) {
            scene.grid.set({2, 0}, false);
        },
        [](Scene& scene) { scene.box.pos.x = 1; },
        [](Scene& scene) { scene.moves[0].size.x = 4; },
        [](Scene& scene) { scene.moves[0].frames = 1; },
        [](Scene& scene) { scene.gravity = 1; },
        [](Scene& scene) { scene.lanes[0] = "grid-probe:substeps=2"; },
        [](Scene& scene) { scene.lanes[0] = "swept"; }};
    for (std::size_t index = 0; index < edits.size(); ++index) {
        const FreedomName& needed = freedom_names.at(index);
        Freedoms only;
        only.*needed.allowed = true;
        const Freedoms another{.grid = index != 0, .moves = index == 0};
        EXPECT_EQ(verdict_on_edit(only, edits.at(index)), "Solved.") << needed.name;
        EXPECT_THAT(verdict_on_edit(another, edits.at(index)),
                    HasSubstr(fmt::format("leaves {} alone", needed.title)));
    }
}

TEST(Tries, TheToleranceCannotHideAFault) {
    EXPECT_EQ(verdict_on_edit({.grid = true, .size = true, .moves = true},
                              [](Scene& scene) { scene.tolerance = 100; }),
              "This goal leaves the tolerance and lockstep alone. You may change the grid, the box's size "
              "and the moves.");
}

TEST(Tries, OtherLanesAndOtherSpellingsAreNoChange) {
    EXPECT_EQ(verdict_on_edit({.grid = true},
                              [](Scene& scene) {
                                  scene.lanes = {"grid-probe:order=yx", "push-out", "swept"};
                              }),
              "Solved.");
}

TEST(Predictions, TheAnswerComesFromTheLaneInThePagesFrame) {
    const Scene scene = gap_lesson();
    const auto run = played(scene);
    const Answer answer = answer_to({.frame = 2, .predict = Predict{}}, run).value();
    EXPECT_EQ(answer.end, (Vec2{16, 0}));
    EXPECT_EQ(answer.cells, (std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}}));
    EXPECT_EQ(answer_to({.frame = 2, .predict = Predict{.lane = 1}}, run)->end, (Vec2{20, 0}));
    EXPECT_FALSE(answer_to({.frame = 4, .predict = Predict{}}, run));
    EXPECT_FALSE(answer_to({.predict = Predict{.lane = 2}}, run));
}

TEST(Predictions, APositionMayBeOffByTheMargin) {
    const Answer answer{.end = {16, 0}, .margin = 2};
    EXPECT_TRUE(check_position(answer, {18, -2}).right);
    EXPECT_FALSE(check_position(answer, {16, 2.5}).right);
    EXPECT_EQ(check_position(answer, {24, 0}).sentence,
              "You put it at (24, 0), but the box ends at (16, 0).");
}

TEST(Predictions, CellsAreComparedAsASet) {
    const Answer answer{.cells = {{0, 0}, {1, 0}}};
    EXPECT_TRUE(check_cells(answer, {{1, 0}, {0, 0}, {1, 0}}).right);
    EXPECT_FALSE(check_cells(answer, {{1, 0}, {0, 0}, {2, 0}}).right);
    EXPECT_EQ(check_cells(answer, {}).sentence, "You missed (0, 0) and (1, 0).");
    EXPECT_EQ(check_cells(answer, {{0, 0}, {5, 5}}).sentence,
              "It does not read (5, 5), and you missed (1, 0).");
}

TEST(PageEdits, GoToThePageOnlyWhereItOverrides) {
    const Scene lesson = gap_lesson({{.changes = {.box = Box{{1, 1}, {4, 4}}}}, Page{}});
    EXPECT_EQ(with_page_edits(lesson, 0, page_scene(lesson, 0)), lesson);

    Scene edited = page_scene(lesson, 0);
    edited.box.pos.x = 3;
    edited.grid.set({1, 0}, true);
    const Scene saved = with_page_edits(lesson, 0, edited);
    EXPECT_EQ(page_scene(saved, 0).box, edited.box);
    EXPECT_EQ(page_scene(saved, 1).box, lesson.box);
    EXPECT_EQ(page_scene(saved, 1).grid, edited.grid);
}

TEST(PageEdits, NeverMakeALessonThatCannotBeOpened) {
    const Scene lesson = gap_lesson({Page{}, {.frame = 3, .predict = Predict{.lane = 1}}});
    Scene edited = lesson;
    edited.moves[0].frames = 2;
    EXPECT_EQ(with_page_edits(lesson, 0, edited).lesson->pages[1].frame, 2);
    edited.lanes.pop_back();
    EXPECT_THAT([&] { with_page_edits(lesson, 0, edited); }, refuses("pages[1]", "no lane B"));
}

} // namespace
} // namespace tileprobe::test

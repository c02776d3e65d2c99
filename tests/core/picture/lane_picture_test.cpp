#include "core/analysis/search/cases.hpp"
#include "core/io/scene/course.hpp"
#include "core/model/lesson.hpp"
#include "core/model/text.hpp"
#include "core/picture/labels.hpp"
#include "core/picture/lane_picture.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

Scene small_box_scene() {
    return scene_of({"...", "..#", "..."}, {{24, 44}, {24, 24}}, {{.delta = {26, 0}}}, 32);
}

Drawing picture_of(const FrameView& frame, std::size_t lane, int step, double zoom = 3,
                   const Overlays& overlays = {}) {
    return draw_lane(frame, lane, step, {{frame.action().centre(), zoom}, {{}, {520, 260}}},
                     {dark_palette(), {}, overlays});
}

std::vector<TextMark> texts_in(const Drawing& drawing) {
    std::vector<TextMark> texts;
    for (const Mark& mark : drawing) {
        if (const auto* text = std::get_if<TextMark>(&mark)) {
            texts.push_back(*text);
        }
    }
    return texts;
}

auto has_text(const std::string& text) {
    return testing::Contains(testing::Field(&TextMark::text, text));
}

TEST(LanePicture, ShowsAFindingOnlyOnceTheBoxHasStopped) {
    const Scene scene = small_box_scene();
    const auto run = played(scene);
    const FrameView frame(run, 1);
    EXPECT_THAT(texts_in(picture_of(frame, 0, 1)),
                testing::AllOf(has_text("assumed 32×32"), testing::Not(has_text("8 px"))));
    EXPECT_THAT(texts_in(picture_of(frame, 0, last_step)), has_text("8 px"));
    EXPECT_THAT(texts_in(picture_of(frame, 0, last_step, 3, {.findings = false})),
                testing::Not(has_text("8 px")));
    EXPECT_THAT(texts_in(picture_of(frame, 1, last_step)), has_text("10×20"));
}

TEST(LanePicture, LabelsNeverCoverEachOtherInAnyStepOfAnyLesson) {
    for (const CourseEntry& entry : course()) {
        const Scene scene = page_scene(load_lesson(entry.name).scene, 1);
        const auto run = played(scene);
        const FrameView frame(run, scene.lesson->pages[1].frame);
        for (int step = 0; step <= frame.step_count(); ++step) {
            const std::vector<TextMark> texts = texts_in(picture_of(frame, 0, step, step % 2 == 0 ? 1.2 : 3));
            for (auto text = texts.begin(); text != texts.end(); ++text) {
                const auto covers = [&](const TextMark& other) {
                    const Vec2 shared = intersection(text->box, other.box).size;
                    return shared.x > 0 && shared.y > 0;
                };
                ASSERT_TRUE(std::none_of(texts.begin(), text, covers))
                    << entry.name << ", step " << step << ": " << text->text;
            }
        }
    }
}

TEST(LanePicture, AtTheDeepestZoomNoMarkLeavesTheScreenByMuch) {
    const Scene scene = small_box_scene();
    const auto run = played(scene);
    const Drawing drawing = picture_of(FrameView(run, 1), 0, last_step, 4096);
    const Box allowed = Box{{}, {520, 260}}.grown(10);
    int seen = 0;
    for (const Mark& mark : drawing) {
        if (const auto* line = std::get_if<LineMark>(&mark)) {
            EXPECT_TRUE(allowed.contains(line->a) && allowed.contains(line->b));
            ++seen;
        } else if (const auto* outline = std::get_if<OutlineMark>(&mark)) {
            EXPECT_EQ(hull(allowed, outline->box), allowed);
            ++seen;
        }
    }
    EXPECT_GT(seen, 2);
}

TEST(LanePicture, ARoundedLabelSaysSoAndKeepsTheWholeValue) {
    Scene scene = small_box_scene();
    scene.box.size.x = 24.1;
    const auto run = played(scene);
    EXPECT_THAT(
        texts_in(picture_of(FrameView(run, 1), 0, last_step)),
        testing::Contains(testing::AllOf(testing::Field(&TextMark::text, "≈7.9 px"),
                                         testing::Field(&TextMark::whole_text, "7.899999999999999 px"))));
}

TEST(FrameView, SaysWhereALaneEndsAgainstTheFirst) {
    const Scene scene = small_box_scene();
    const auto run = played(scene);
    EXPECT_EQ(outcome_sentence(FrameView(run, 1), 1), "Ends this frame at (40, 44), 8 px right of lane A.");
}

TEST(Labels, OneWithNoPlaceForItsTextShowsItsBriefForm) {
    const Box screen{{0, 0}, {200, 200}};
    Painter painter({camera_on(screen, screen.size), screen}, {});
    LabelLayout labels;
    labels.add({"(5,2) solid", {{50, 50}, {100, 30}}, {}, Placement::inside_only, 0, "(5,2)"});
    labels.avoid({{50, 50}, {45, 30}});
    labels.draw(painter, screen, {});
    EXPECT_THAT(painter.take(), testing::ElementsAre(testing::VariantWith<TextMark>(
                                    testing::Field(&TextMark::text, "(5,2)"))));
}

TEST(LanePicture, AVerdictHasTheNumberThatItsPictureHas) {
    std::vector<Scene> scenes{load_lesson("9/3").scene, load_lesson("9/4").scene};
    for (int number = 0; number < 500; ++number) {
        CaseMaker({}).make(number, scenes.emplace_back());
    }
    int compared = 0;
    for (const Scene& scene : scenes) {
        const tileprobe::Run run = played(scene);
        for (const int frame : run.lanes().back().faulty_frames) {
            const FrameReport report = report_frame(run, run.lanes().size() - 1, frame).value();
            for (const Finding& finding : report.findings) {
                const std::size_t digit = finding.headline.find_first_of("0123456789");
                if (digit != std::string::npos) {
                    const std::string size =
                        finding.headline.substr(digit, finding.headline.find(" px") + 3 - digit);
                    EXPECT_THAT(finding.shapes,
                                testing::Contains(testing::Field(&Shape::label, testing::HasSubstr(size))));
                    ++compared;
                }
            }
        }
    }
    EXPECT_GT(compared, 100);
}

TEST(LanePicture, AnEdgeThatIsAHairOffAGridLineIsNamed) {
    Scene scene = scene_of({"...."}, {{31, 0}, {8, 8}}, {{.delta = {1.000000000000007, 0}}});
    scene.lanes = {"swept"};
    EXPECT_THAT(outcome_sentence(FrameView(played(scene), 1), 0),
                testing::EndsWith("Its left edge is 7e-15 px past 32."));
}

} // namespace
} // namespace tileprobe::test

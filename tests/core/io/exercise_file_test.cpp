// Scripts and exercises in a scene file.

#include "core/io/scene/scene_file.hpp"
#include "core/model/lesson.hpp"
#include "tests/support/scenes.hpp"

#include <fmt/format.h>

namespace tileprobe::test {
namespace {

LoadedScene scene_with_field(std::string_view field, int version = 2) {
    return parse_scene(fmt::format(
        R"({{"version": {}, "tile": [16, 16], "grid": [".."], "box": {{"x": 0, "y": 0, "w": 8, "h": 8}}, "moves": [{{}}], {}}})",
        version, field));
}

std::string lesson_of_tiers(std::string_view tiers) {
    return fmt::format(
        R"("lesson": {{"pages": [{{"title": "", "text": "", "exercise": {{"starter": "", "tiers": [{}]}}}}]}})",
        tiers);
}

TEST(ScriptsField, ComesBackToTheLastByte) {
    Scene scene =
        scene_with_field(R"("scripts": {"a": "x = 1\n", "b \"%s\"": ["", "\t-- é", ""], "c": []})").scene;
    EXPECT_EQ(scene.scripts, (Scripts{{"a", "x = 1\n"}, {"b \"%s\"", "\n\t-- é\n"}, {"c", ""}}));
    EXPECT_EQ(parse_scene(scene_text(scene)).scene, scene);
}

TEST(ScriptsField, IsRefusedWithItsCause) {
    EXPECT_THAT([] { scene_with_field(R"("scripts": ["a"])"); }, refuses("scripts", "object"));
    EXPECT_THAT([] { scene_with_field(R"("scripts": {"a": 1})"); }, refuses("scripts.a", "Lua code"));
    EXPECT_THAT([] { scene_with_field(R"("scripts": {"a.py": ""})"); }, refuses("a.py", "dot"));
    EXPECT_THAT(
        [] { scene_with_field(fmt::format(R"("scripts": {{"a": "{}"}})", std::string(300'000, '-'))); },
        refuses("300000", "262144"));
}

TEST(ExerciseField, MeansNothingInVersion1AndStaysSoInVersion2) {
    Scene scene = scene_with_field(lesson_of_tiers("") + R"(, "scripts": 1)", 1).scene;
    EXPECT_FALSE(scene.lesson->pages[0].exercise);
    scene.conventions.whole_pixels = true;
    EXPECT_FALSE(parse_scene(scene_text(scene)).scene.lesson->pages[0].exercise);
}

TEST(ExerciseField, ComesBackWhole) {
    const Scene scene =
        scene_with_field(lesson_of_tiers(
                             R"({"name": "a", "scenes": [{"moves": [{"dx": 1}]}, {}], "mine": 1},
           {"name": "b", "hunt": {"box": [3.5, 4], "tile": [8, 9], "speed": 2, "with": ["slopes"], "seed": 7}})"))
            .scene;
    EXPECT_EQ(scene.lesson->pages[0].exercise->tiers[1].hunt->box, (Vec2{3.5, 4}));
    EXPECT_EQ(parse_scene(scene_text(scene)).scene, scene);
}

TEST(ExerciseField, RefusesATierThatCouldNotFailOrCouldNotRun) {
    const auto reading = [](const char* tiers) {
        return [tiers] { scene_with_field(lesson_of_tiers(tiers)); };
    };
    EXPECT_THAT(reading(""), refuses("exercise.tiers", "1 to 8"));
    EXPECT_THAT(reading(R"({"name": "a"})"), refuses("tiers[0]", "tests nothing"));
    EXPECT_THAT(reading(R"({"name": "a", "scenes": [{"moves": []}]})"), refuses("scenes[0]", "needs moves"));
    EXPECT_THAT(reading(R"({"name": "a", "hunt": {"cases": 0}})"), refuses("cases"));
    EXPECT_THAT(reading(R"({"name": "a", "hunt": {"with": ["lava"]}})"), refuses("lava"));
    EXPECT_THAT(reading(R"({"name": "a", "hunt": {"box": [0, 4]}})"), refuses("width"));
    EXPECT_THAT(reading(R"({"name": "a", "hunt": {}}, {"name": "a", "hunt": {}})"),
                refuses("tiers[1]", "no other tier"));
}

} // namespace
} // namespace tileprobe::test

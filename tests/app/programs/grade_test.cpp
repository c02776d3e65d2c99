#include "core/io/scene/course.hpp"
#include "core/model/lesson.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"

#include <nlohmann/json.hpp>

namespace tileprobe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<nlohmann::json> graded_lines(const ProgramResult& result) {
    std::vector<nlohmann::json> lines;
    std::istringstream out(result.out);
    for (std::string line; std::getline(out, line);) {
        lines.push_back(nlohmann::json::parse(line));
    }
    return lines;
}

/// A letter for each tier: y if it is passed.
std::string marks(const nlohmann::json& grade) {
    std::string letters;
    for (const nlohmann::json& tier : grade["tiers"]) {
        letters += tier["passed"].get<bool>() ? 'y' : 'n';
    }
    return letters;
}

class Grade : public testing::Test {
protected:
    /// A lesson with a tier of one scene, in which the box walks into a wall, and a tier that is a short
    /// hunt.
    std::string short_lesson(const std::string& first_name = "wall") const {
        Scene scene = scene_of({"...#"}, {{8, 0}, {16, 16}}, {{.delta = {4, 0}, .frames = 9}});
        const Exercise exercise{
            "", {{.name = first_name, .scenes = {{}}}, {.name = "hunt", .hunt = TierHunt{.cases = 50}}}};
        scene.lesson = SharedLesson(Lesson{.pages = {{.exercise = exercise}}});
        return folder.write("lesson.json", scene_text(scene));
    }

    TempFolder folder;
};

TEST_F(Grade, EachTierOfTheCourseTakesOneMoreIdea) {
    std::vector<std::string> arguments{"grade", "write-it-yourself", "--json"};
    arguments.push_back(folder.write(
        "starter.lua", load_lesson("write-it-yourself").scene.lesson->pages.back().exercise->starter));
    for (const char* name : {"1-slow.lua", "2-any-size.lua", "3-any-speed.lua", "4-one-way.lua"}) {
        arguments.push_back(folder.write(name, homework(name)));
    }
    const ProgramResult result = run_program(arguments);
    const std::vector<nlohmann::json> grades = graded_lines(result);
    std::vector<std::string> all(grades.size());
    std::transform(grades.begin(), grades.end(), all.begin(), marks);
    EXPECT_THAT(all, ElementsAre("nnnn", "ynnn", "yynn", "yyyn", "yyyy"));
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.err, "");

    const nlohmann::json& failed = grades.at(2)["tiers"][2];
    EXPECT_EQ(failed["name"], "any speed");
    EXPECT_EQ(failed["case"]["scene"]["moves"].size(), 1U);
    EXPECT_EQ(run_program({"check", "-"}, failed["case"]["scene"].dump()).status, 1);
    EXPECT_EQ(run_program({"check", "-", "-a", arguments.back()}, failed["case"]["scene"].dump()).status, 0);
}

TEST_F(Grade, ABrokenFileFailsOnlyItself) {
    const ProgramResult result = run_program(
        {"grade", short_lesson(), "--json", folder.write("syntax.lua", "function move("),
         folder.write("endless.lua", "function move() while true do end end"), folder / "missing.lua",
         folder.write("exits.py", "import os\nos._exit(3)\n"), folder.write("essay.txt", "I tried."),
         path_text(source_path("examples/scripts/axis-sweep.py")),
         path_text(source_path("examples/scripts/axis-sweep.js"))});
    const std::vector<nlohmann::json> grades = graded_lines(result);
    std::vector<std::string> all(grades.size());
    std::transform(grades.begin(), grades.end(), all.begin(), marks);
    ASSERT_THAT(all, ElementsAre("nn", "nn", "nn", "nn", "nn", "yy", "yy"));
    EXPECT_THAT(grades[0]["tiers"][0]["case"]["message"].get<std::string>(), HasSubstr("syntax.lua:1:"));
    EXPECT_THAT(grades[1]["tiers"][1]["case"]["message"].get<std::string>(), HasSubstr("endless"));
    EXPECT_THAT(grades[2]["error"].get<std::string>(), HasSubstr("cannot be read"));
    EXPECT_THAT(result.err, HasSubstr("not sandboxed"));
}

TEST_F(Grade, TakesTheScriptOutOfASavedSceneAndNothingElse) {
    Scene handed_in = scene_of({"."}, {{0, 0}, {8, 8}}, {});
    handed_in.lanes = {"swept"};
    const std::string cheat = folder.write("cheat.json", scene_text(handed_in));
    handed_in.lanes.emplace_back("script:mine");
    handed_in.scripts["mine"] = homework("3-any-speed.lua");
    const std::string honest = folder.write("honest.json", scene_text(handed_in));
    EXPECT_EQ(run_program({"grade", short_lesson(), honest}).status, 0);
    EXPECT_THAT(run_program({"grade", short_lesson(), cheat}).out, HasSubstr("no lane with a script"));
}

TEST_F(Grade, AFilesNameIsNeitherALaneNorAFormula) {
    const std::string lesson = short_lesson("1-2");
    folder.write("swept", "");
    folder.write("exec:touch ran", "");
    folder.write("exec:touch ran.lua", homework("3-any-speed.lua"));
    folder.write("=1+\"1\".lua", homework("3-any-speed.lua"));
    const ProgramResult result =
        run_shell(shell_words({"cd", path_text(folder.path())}) + " && " +
                  shell_words({program_path(), "grade", lesson, "--csv", "swept", "exec:touch ran",
                               "exec:touch ran.lua", "=1+\"1\".lua"}));
    EXPECT_THAT(result.out,
                testing::StartsWith("file,\"'1-2\",\"hunt\",passed,problem\n\"swept\",fail,fail,0,"));
    EXPECT_THAT(result.out, testing::EndsWith("\"exec:touch ran.lua\",pass,pass,2,\"\"\n"
                                              "\"'=1+\"\"1\"\".lua\",pass,pass,2,\"\"\n"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "ran"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "ran.lua"));
}

TEST_F(Grade, RefusesALessonWithNoExercise) {
    const ProgramResult result = run_program({"grade", "too-fast", "swept"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("no exercise"));
}

TEST(HuntCommand, SaysIfAFindComesOfWhatAProgramKeptFromOtherCases) {
    const TempFolder folder;
    const auto hunted = [&](std::string_view first_frames) {
        const std::string source = fmt::format(
            "let calls = 0;\nconst move = box => [box.x + (++calls > {} ? 99 : 0), box.y];", first_frames);
        return run_program(
                   {"hunt", "--kind", "teleported", "--threads", "1", "-a", folder.write("a.js", source)})
            .err;
    };
    EXPECT_THAT(hunted("500"), HasSubstr("started afresh"));
    EXPECT_EQ(hunted("0"), "");
}

TEST(SceneScripts, RunInEveryCommandAndGoAlongWithAHuntsFind) {
    Scene scene = scene_of({"...#"}, {{8, 0}, {16, 16}}, {{.delta = {4, 0}, .frames = 9}});
    scene.lanes = {"script:ghost"};
    scene.scripts = {{"ghost", "function move(box, dx, dy) return box.x + dx, box.y + dy end"},
                     {"good", homework("3-any-speed.lua")}};
    EXPECT_EQ(run_program({"check", "-"}, scene_text(scene)).status, 1);
    EXPECT_EQ(run_program({"check", "-", "-a", "script:good"}, scene_text(scene)).status, 0);
    EXPECT_THAT(run_program({"check", "-", "-a", "script:none"}, scene_text(scene)).err,
                HasSubstr("no script \"none\""));
    const nlohmann::json find =
        nlohmann::json::parse(run_program({"hunt", "-", "--json"}, scene_text(scene)).out);
    EXPECT_EQ(parse_scene(find["scene"].dump()).scene.scripts, (Scripts{*scene.scripts.begin()}));
}

} // namespace
} // namespace tileprobe::test

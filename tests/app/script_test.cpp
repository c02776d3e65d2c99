#include "core/io/scene_file.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"

#include <nlohmann/json.hpp>

namespace tileprobe::test {
namespace {

std::string example_script(std::string_view name) {
    return path_text(source_path("examples/scripts") / name);
}

std::string script_floor_scene() {
    return scene_text(scene_of({"....", "####"}, {{4, 4}, {12, 12}}, {{.delta = {2, 1}, .frames = 3}}));
}

TEST(ScriptCommands, AFailingScriptMarksItsFrameAndTheOtherLanesGoOn) {
    const TempFolder folder;
    const std::string script = folder.write("loop.lua", "function move(box, dx)\n"
                                                        "  print('only in the trace')\n"
                                                        "  while box.x > 4 do end\n"
                                                        "  return box.x + dx, box.y\n"
                                                        "end\n");
    const ProgramResult result =
        run_program({"check", "-", "-a", script, "-a", "swept", "--json"}, script_floor_scene());
    EXPECT_EQ(result.status, 1);
    const auto lanes = nlohmann::json::parse(result.out)["lanes"];
    EXPECT_EQ(lanes[0]["stopped"]["frame"], 2);
    EXPECT_THAT(lanes[0]["stopped"]["message"].get<std::string>(), testing::StartsWith("loop.lua:3: "));
    EXPECT_EQ(lanes[1]["frames"].size(), 3U);
    EXPECT_EQ(result.err, "");
}

TEST(ScriptCommands, TheTemplateRuns) {
    const ProgramResult result =
        run_program({"trace", "-", "-a", example_script("template.lua")}, script_floor_scene());
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, testing::HasSubstr("The frame ends at (10, 7)"));
}

TEST(ScriptCommands, HuntAndMapTellTheBuggyExampleFromTheCorrectOne) {
    EXPECT_EQ(run_program({"hunt", "-a", example_script("corner-snag.lua"), "--cases", "2000"}).status, 1);
    EXPECT_EQ(run_program({"hunt", "-a", example_script("axis-sweep.lua"), "--cases", "2000"}).status, 0);
    const auto snags = [](std::string_view script) {
        const ProgramResult result = run_program(
            {"map", "-", "--move", "20,0", "--samples", "16x8", "--json", "-a", example_script(script)},
            scene_text(scene_of({"...#", "####"}, {{4, 4}, {12, 12}}, {})));
        return nlohmann::json::parse(result.out)["faults"].value("stopped-short", 0);
    };
    EXPECT_GT(snags("corner-snag.lua"), 0);
    EXPECT_EQ(snags("axis-sweep.lua"), 0);
}

} // namespace
} // namespace tileprobe::test

#include "tests/support/program.hpp"

#include <gmock/gmock.h>

namespace tileprobe::test {
namespace {

using testing::HasSubstr;

TEST(ExportCommand, WritesTheFirstFaultyFrameByDefault) {
    const TempFolder folder;
    const ProgramResult result = run_program({"export", "lesson:floor-seams", "-o", folder / "a.svg"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out + result.err, "");
    EXPECT_THAT(read_file(to_path(folder / "a.svg")), HasSubstr("Frame 3 of 5"));
}

TEST(ExportCommand, TakesAStepALaneAListingAndATheme) {
    const ProgramResult result = run_program({"export", "lesson:12", "--frame", "2", "--step", "1", "-a",
                                              "grid-probe", "--listing", "--theme", "light", "-o", "-"});
    EXPECT_THAT(result.out, testing::AllOf(HasSubstr("Frame 2 of 5"), HasSubstr("Step 1 of"),
                                           HasSubstr("y = y + dy"), HasSubstr("#ffffff")));
}

TEST(ExportCommand, WarnsWhenAnAnimationIsCut) {
    const ProgramResult result = run_program(
        {"export", "-", "--animate", "-a", "edge-scan", "-o", "-"},
        R"({"version": 1, "tile": 8, "grid": ["."], "box": {"x": 0, "y": 0, "w": 8, "h": 8}, "moves": [{"frames": 1000000}]})");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, HasSubstr("<animate"));
    EXPECT_THAT(result.err, HasSubstr("cut after frame 600 of 1000000; --frame 601"));
}

TEST(ExportCommand, RefusesBadFlagsAndWritesNothing) {
    const TempFolder folder;
    const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
        {{"--frame", "6"}, "has 5 frames"},
        {{"--step", "999"}, "--step is 999"},
        {{"--theme", "lite"}, "dark, light"},
        {{"--hide", "trails"}, "Did you mean \"trail\""},
        {{"--animate", "--listing"}, "cannot go with --listing"}};
    for (auto [arguments, message] : mistakes) {
        arguments.insert(arguments.begin(), {"export", "lesson:12", "-o", folder / "a.svg"});
        const ProgramResult result = run_program(arguments);
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, HasSubstr(message));
    }
    EXPECT_THAT(run_program({"export", "lesson:12", "-o", folder / "a.png"}).err, HasSubstr("ends in .svg"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(LessonArgument, IsListedAndServesAsAFile) {
    EXPECT_THAT(run_program({"list"}).out, HasSubstr("too-fast"));
    EXPECT_THAT(run_program({"list", "--json"}).out,
                HasSubstr(R"({"number":8,"name":"too-fast","title":"Too fast",)"));
    EXPECT_EQ(run_program({"check", "lesson:too-fast/1"}).status, 0);
    EXPECT_EQ(run_program({"check", "lesson:too-fast/2"}).status, 1);
    EXPECT_EQ(run_program({"check", "lesson:too-slow"}).status, 2);
}

} // namespace
} // namespace tileprobe::test

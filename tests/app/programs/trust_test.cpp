// A file never starts a program, and no program outlives ours.

#include "core/io/scene/scene_file.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

using testing::HasSubstr;

class TrustFlag : public testing::Test {
protected:
    void SetUp() override {
        folder.write("mine.py", "open('ran', 'w')\ndef move(box, dx, dy, grid):\n    return box.x, box.y\n");
        folder.write("mine.js",
                     "require('fs').writeFileSync('ran', '');\nconst move = box => [box.x, box.y];\n");
    }

    std::string scene_with(const std::string& lane) const {
        Scene scene = scene_of({"...", "###"}, {{0, 0}, {8, 8}}, {{.delta = {4, 0}}});
        scene.lanes = {lane};
        return folder.write("scene.json", scene_text(scene));
    }
    bool take_mark() const { return std::filesystem::remove(folder.path() / "ran"); }

    TempFolder folder;
};

TEST_F(TrustFlag, IsNeededByEveryCommandThatPlaysAFile) {
    const std::vector<std::vector<std::string>> commands{
        {"check"},
        {"trace"},
        {"export", "-o", "-"},
        {"map", "--move", "1,1", "--samples", "4"},
        {"hunt", "--cases", "1"},
        {"hunt", "--cases", "1", "--same-symptom", "-a", "swept"}};
    for (const char* lane : {"mine.py", "mine.js", "exec:node mine.js"}) {
        for (std::vector<std::string> command : commands) {
            command.push_back(scene_with(lane));
            SCOPED_TRACE(shell_words(command) + lane);
            const ProgramResult refused = run_program(command);
            EXPECT_EQ(refused.status, 2);
            EXPECT_THAT(refused.err, HasSubstr("--trust"));
            EXPECT_FALSE(take_mark());
            command.emplace_back("--trust");
            run_program(command);
            EXPECT_TRUE(take_mark());
        }
    }
}

TEST_F(TrustFlag, IsNotNeededForTheUsersOwnLaneWhichTrustsNoOther) {
    const std::string scene = scene_with("exec:touch other");
    EXPECT_THAT(run_program({"check", scene, "-a", folder / "mine.py"}).out, HasSubstr("stopped-short"));
    EXPECT_TRUE(take_mark());
    EXPECT_EQ(run_program({"hunt", scene, "--against", folder / "mine.py"}).status, 2);
    EXPECT_EQ(run_program({"import", scene, "-o", folder / "copy.json"}).status, 0);
    EXPECT_THAT(run_program({"check", "-"}, read_file(to_path(scene))).err, HasSubstr("touch other"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "other"));
}

TEST_F(TrustFlag, NoNameGoesThroughAShell) {
    const std::string name = "$(touch ran); `touch ran` -x.py";
    folder.write(name, "def move(box, dx, dy, grid):\n    return box.x + dx, box.y\n");
    EXPECT_EQ(run_program({"check", scene_with(name), "--trust"}).status, 0);
    run_program({"check", scene_with("exec:true; touch ran"), "--trust"});
    EXPECT_FALSE(take_mark());
}

TEST_F(TrustFlag, PythonRunsInALocaleThatKnowsOnlyAscii) {
    const ProgramResult result =
        run_shell("LC_ALL=C PYTHONUTF8=0 PYTHONCOERCECLOCALE=0" +
                  shell_words({program_path(), "check", scene_with("mine.py"), "--trust"}));
    EXPECT_THAT(result.out, HasSubstr("stopped-short"));
}

TEST_F(TrustFlag, AMissingInterpreterStopsItsLaneOnly) {
    const ProgramResult result = run_shell(
        "TILEPROBE_PYTHON=no-such-python" +
        shell_words({program_path(), "check", scene_with("swept"), "-a", folder / "mine.py", "-a", "swept"}));
    EXPECT_THAT(result.out, testing::AllOf(HasSubstr("no-such-python could not be started"),
                                           HasSubstr("B swept: no faults")));
}

TEST_F(TrustFlag, NoChildOrGrandchildOutlivesAProgramThatIsKilled) {
    // The grandchild holds a pipe open, and `cat` reads that to its end.
    folder.write("stuck.sh", "sleep 600 > alive &\ntouch started\nwait\n");
    const ProgramResult result =
        run_shell("cd" + shell_words({path_text(folder.path())}) +
                  " && mkfifo alive && { timeout 60 cat alive & reader=$!;" +
                  shell_words({program_path(), "check", scene_with("exec:sh stuck.sh"), "--trust"}) +
                  " & until [ -e started ]; do sleep 0.05; done; sleep 0.5; kill -9 $!; wait $reader; }");
    EXPECT_EQ(result.status, 0);
}

} // namespace
} // namespace tileprobe::test

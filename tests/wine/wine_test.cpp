// What only tileprobe.exe does. These run on Linux, in the Wine that ./dev windows test sets up.

#include "core/io/bytes/system.hpp"
#include "core/io/scene/scene_file.hpp"
#include "core/model/text.hpp"
#include "tests/support/ui/rig.hpp"
#include "tests/window/live_editor.hpp"

namespace tileprobe::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string on_drive_z(std::string path) {
    std::replace(path.begin(), path.end(), '/', '\\');
    return "Z:" + path;
}

class UnderWine : public testing::Test {
protected:
    // Wine keeps to the first display that it meets.
    void TearDown() override { end_wine(); }
    static void end_wine() { run_shell("wineserver --kill; wineserver --wait"); }

    /// The command that runs these lines as a batch file, in the test's folder. In them, %tileprobe% is the
    /// program, and %here% is the folder.
    std::string batch(std::string_view lines) const {
        folder.write("run.bat", fmt::format("@echo off\r\n{}\r\n", lines));
        return desktop.here(shell_words(
            {"tileprobe=\"" + on_drive_z(exe) + "\"", "here=" + on_drive_z(path_text(folder.path())), "wine",
             "start", "/b", "/wait", "/d", on_drive_z(path_text(folder.path())), "cmd", "/c", "run.bat"}));
    }

    /// As Explorer starts a program: with a console of its own.
    void double_click(const std::vector<std::string>& arguments) const {
        run_shell(desktop.here(shell_words({"wine", "start", "/unix", exe}) + shell_words(arguments)));
    }

    std::string window_titles() const {
        return run_shell(desktop.here("xdotool search --onlyvisible --name . getwindowname %@")).out;
    }

    std::string exe = environment("TILEPROBE_EXE");
    VirtualDesktop desktop;
    const TempFolder& folder = desktop.folder;
    Scene scene = scene_of({"...", "###"}, {{0, 0}, {8, 8}}, {{.delta = {4, 0}}});
};

TEST_F(UnderWine, TheFolderHasTheManualAndTheProgramNeedsOnlyWindows) {
    for (const char* file : {"docs/editor.md", "examples/scripts/axis-sweep.py", "LICENSE.txt",
                             "licences/glfw.txt", "licences/lua.txt", "licences/mingw-w64.txt"}) {
        EXPECT_NE(read_file(to_path(exe).parent_path() / file), "");
    }
    const std::string libraries =
        run_shell("x86_64-w64-mingw32-objdump -p" + shell_words({exe}) + " | sed -n 's/.*DLL Name: //p'").out;
    EXPECT_THAT(split(trimmed(lower_case(libraries)), '\n'),
                AllOf(testing::Contains("kernel32.dll"),
                      testing::IsSubsetOf({"advapi32.dll", "dbghelp.dll", "gdi32.dll", "iphlpapi.dll",
                                           "kernel32.dll", "msvcrt.dll", "ole32.dll", "shell32.dll",
                                           "user32.dll", "userenv.dll", "ws2_32.dll"})));
    EXPECT_THAT(run_shell("wrestool --list" + shell_words({exe})).out, HasSubstr("GLFW_ICON"));
}

TEST_F(UnderWine, PathsMayBeInAnyScriptAndOnAServer) {
    const std::string name = "é Ж 地图 😀";
    scene.lanes = {name + ".lua"};
    const std::string script = fmt::format("{0}/{0}.lua", name);
    folder.write(fmt::format("{0}/{0}.json", name), scene_text(scene));
    folder.write(script, "function move(box, dx) return box.x + dx, box.y end");
    const Path server = to_path(environment("WINEPREFIX")) / "dosdevices/unc/server";
    std::filesystem::create_directories(server);
    std::filesystem::create_directory_symlink(folder.path(), server / "share");

    for (const std::string& root : {on_drive_z(path_text(folder.path())), std::string(R"(\\server\share)")}) {
        const std::string copy = fmt::format(R"({}\{}.json)", root, name);
        const ProgramResult made =
            run_program({"import", fmt::format(R"({0}\{1}\{1}.json)", root, name), "-o", copy});
        EXPECT_THAT(made.err, HasSubstr("Wrote " + copy));
        EXPECT_THAT(load_scene(to_path(folder / (name + ".json"))).scene.lanes, ElementsAre(script));
        EXPECT_THAT(run_program({"check", copy}).out, HasSubstr("no faults"));
        std::filesystem::remove(to_path(folder / (name + ".json")));
    }
}

TEST_F(UnderWine, PipesCarryUtf8WithPlainLineBreaksAndTheStatusComesBack) {
    folder.write("scene.json", scene_text(scene));
    run_shell(batch("type scene.json | %tileprobe% trace - > out.txt\r\n"
                    "%tileprobe% check missing.json 2> errors.txt\r\necho %errorlevel% > status.txt"));
    EXPECT_THAT(read_file(folder.path() / "out.txt"), AllOf(HasSubstr("8 × 8 box"), Not(HasSubstr("\r"))));
    EXPECT_THAT(read_file(folder.path() / "errors.txt"), HasSubstr("missing.json: cannot be read"));
    EXPECT_EQ(trimmed(read_file(folder.path() / "status.txt")), "2");
}

TEST_F(UnderWine, AConsoleShowsSignsAndColours) {
    scene.moves = {{.delta = {1.0 / 3, 0}}};
    const std::string trace =
        shell_words({program_path(), "trace", folder.write("scene.json", scene_text(scene))});
    const std::string missing = shell_words({program_path(), "check", "≈.json"});
    EXPECT_THAT(run_shell(shell_words({"env", "-u", "NO_COLOR", "-u", "DISPLAY", "TERM=xterm", "script",
                                       "-qec", trace + ";" + missing, "/dev/null"}))
                    .out,
                AllOf(HasSubstr("8 × 8 box"), HasSubstr("≈.json"), HasSubstr("\x1b[1mFrame 1")));
}

TEST_F(UnderWine, PythonIsTheLauncherOrElsePythonItself) {
    scene.lanes = {"mine.py"};
    const std::string file = folder.write("scene.json", scene_text(scene));
    EXPECT_THAT(run_program({"check", file}).err, HasSubstr("\npython -B -c"));
    folder.write("py.exe", "");
    const std::string path = environment("WINEPATH") + ";" + on_drive_z(path_text(folder.path()));
    EXPECT_THAT(run_shell(shell_words({"env", "WINEPATH=" + path, program_path(), "check", file})).err,
                HasSubstr("\npy -B -c"));
}

TEST_F(UnderWine, ADoubleClickLeavesNoConsoleAndFitsTheScreen) {
    double_click({});
    desktop.await_editor();
    EXPECT_TRUE(eventually([&] { return split(trimmed(window_titles()), '\n').size() == 1; }))
        << window_titles();
    EXPECT_EQ(
        run_shell("eval $(" +
                  desktop.here("xdotool search --name ' - tileprobe$' getwindowgeometry --shell") +
                  "); [ $WIDTH -gt 1000 ] && [ $((X + WIDTH)) -le 1280 ] && [ $((Y + HEIGHT)) -le 720 ]")
            .status,
        0);
}

TEST_F(UnderWine, AnErrorAfterADoubleClickComesInABox) {
    double_click({"missing.json"});
    EXPECT_TRUE(eventually([&] { return window_titles() == "tileprobe\n"; })) << window_titles();
}

TEST_F(UnderWine, UnsavedWorkComesBackFromAnAppDataOfAnyScript) {
    const Path file = to_path(folder.write("room.json", scene_text(room_scene())));
    const std::string editor = "set APPDATA=%here%\r\n%tileprobe% --window 1280x720";
    const std::string recovery = folder / "tileprobe/recovery";
    ScreenRig twin;
    twin.open(room_scene());
    const Vec2 place = twin.on_screen(cell_box({5, 1}, {32, 32}).centre());

    const Process first(batch(editor + " room.json"));
    desktop.await_editor();
    desktop.input(desktop.pointer_to(place) + "click 1");
    ASSERT_TRUE(
        eventually([&] { return run_shell("ls" + shell_words({recovery}) + "/*.json").status == 0; }));
    end_wine();
    ASSERT_EQ(load_scene(file).scene, room_scene());

    Process second(batch(editor));
    desktop.await_editor();
    desktop.input("key Return ctrl+s ctrl+q");
    ASSERT_TRUE(eventually([&] { return second.exit_status().has_value(); }));
    EXPECT_EQ(load_scene(file).scene.grid.row_text(1), "#....#.#");
    EXPECT_EQ(run_shell("ls -A" + shell_words({recovery})).out, "");
}

TEST_F(UnderWine, NoChildOrGrandchildOutlivesAProgramThatIsKilled) {
    folder.write("stuck.py", "import subprocess, sys\n"
                             "subprocess.run([sys.executable, '-c', 'import time; open(\"started\", \"w\"); "
                             "time.sleep(600)'])\n");
    scene.lanes = {"exec:python stuck.py"};
    Process program(desktop.here(
        shell_words({program_path(), "check", folder.write("scene.json", scene_text(scene)), "--trust"})));
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "started"); }));
    program.kill();
    // Wine ends with the last of its programs.
    EXPECT_EQ(run_shell("timeout 60 wineserver --wait").status, 0);
}

} // namespace
} // namespace tileprobe::test

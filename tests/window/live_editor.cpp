#include "tests/window/live_editor.hpp"

#include "core/model/text.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace tileprobe::test {

Process::Process(const std::string& command) {
    const std::string line = "exec " + command;
    pid_ = fork();
    if (pid_ == 0) {
        execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
        _exit(127);
    }
}

void Process::kill() {
    if (pid_ > 0 && !exit_status()) {
        ::kill(pid_, SIGKILL);
        eventually([this] { return exit_status().has_value(); });
    }
}

void Process::stop() {
    if (pid_ > 0 && !exit_status()) {
        ::kill(pid_, SIGTERM); // Xvfb removes its socket on this one.
        waitpid(pid_, nullptr, 0);
    }
}

std::optional<int> Process::exit_status() {
    if (int status = 0; !status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return status_;
}

bool eventually(const std::function<bool()>& condition) {
    for (int attempt = 0; attempt < 1200; ++attempt) {
        if (condition()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return false;
}

VirtualDesktop::VirtualDesktop()
    : server_("Xvfb -displayfd 1 -screen 0 1280x720x24 -noreset -nolisten tcp 2>/dev/null >" +
              shell_words({folder.write("display", "")})) {
    EXPECT_TRUE(eventually([&] { return read_file(folder.path() / "display").ends_with('\n'); }))
        << "Xvfb did not start";
    display_ = trimmed(read_file(folder.path() / "display"));
}

std::string VirtualDesktop::here(const std::string& command) const {
    return "env -u WAYLAND_DISPLAY" +
           shell_words({"DISPLAY=:" + display_, "XDG_CONFIG_HOME=" + (folder / "config")}) + " " + command;
}

std::unique_ptr<Process> VirtualDesktop::start(const std::vector<std::string>& arguments) const {
    auto program = std::make_unique<Process>(
        here(shell_words({program_path(), "--window", "1280x720"}) + shell_words(arguments)));
    await_editor();
    return program;
}

void VirtualDesktop::await_editor() const {
    // The title gets its dash once the first frame has been drawn.
    EXPECT_TRUE(eventually([&] {
        return run_shell(here("xdotool search --name ' - tileprobe$' windowfocus --sync")).status == 0;
    })) << "no window came";
}

// Wine leaves room for a title bar, so its window is not in the screen's corner.
std::string VirtualDesktop::pointer_to(Vec2 place) const {
    return fmt::format(" mousemove --window {} {} {} ",
                       trimmed(run_shell(here("xdotool search --name ' - tileprobe$'")).out),
                       std::lround(place.x), std::lround(place.y));
}

void VirtualDesktop::input(const std::string& words) const {
    const ProgramResult result = run_shell(here("xdotool " + words));
    EXPECT_EQ(result.status, 0) << result.err;
}

} // namespace tileprobe::test

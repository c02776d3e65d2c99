#pragma once

#include "core/model/geometry.hpp"
#include "tests/support/program.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <sys/types.h>

namespace tileprobe::test {

/// A shell command running in the background. It is killed when this goes.
class Process {
public:
    explicit Process(const std::string& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { stop(); }

    /// As a crash or a power cut would: with no chance to clean up.
    void kill();
    /// Empty while it runs.
    std::optional<int> exit_status();

private:
    void stop();

    pid_t pid_ = 0;
    std::optional<int> status_;
};

/// Waits for `condition`, for much longer than it should ever take. Returns whether it came true.
bool eventually(const std::function<bool()>& condition);

/// An Xvfb of its own, and a config folder, for the real program.
class VirtualDesktop {
public:
    VirtualDesktop();

    /// `command` with this desktop's environment.
    std::string here(const std::string& command) const;
    /// Starts tileprobe at 1280 × 720, and waits until it has drawn and has the keyboard.
    std::unique_ptr<Process> start(const std::vector<std::string>& arguments) const;
    /// Waits until the editor has drawn, and gives it the keyboard.
    void await_editor() const;
    /// xdotool's words for moving the pointer to a place in the editor's window.
    std::string pointer_to(Vec2 place) const;
    /// Real mouse and key events, in xdotool's words.
    void input(const std::string& words) const;

    TempFolder folder;

private:
    Process server_;
    std::string display_;
};

} // namespace tileprobe::test

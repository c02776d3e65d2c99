#include "core/lanes/process/family.hpp"

#include <fmt/format.h>

#include <array>

namespace tileprobe {
namespace {

/// Windows ends a job's processes when its last handle is closed, which it is even if we are killed
/// ourselves.
class JobObject final : public Family {
public:
    JobObject() {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        // A crash ends a process at once, with no box that waits for the user.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    }
    JobObject(const JobObject&) = delete;
    JobObject& operator=(const JobObject&) = delete;
    ~JobObject() override { CloseHandle(job_); }

    int spawn(uv_process_t& child, uv_process_options_t options, uv_pipe_t& input, uv_pipe_t& output,
              uv_pipe_t& errors) override {
        std::array streams{new_pipe(input, UV_READABLE_PIPE), new_pipe(output, UV_WRITABLE_PIPE),
                           new_pipe(errors, UV_WRITABLE_PIPE)};
        options.flags = UV_PROCESS_WINDOWS_HIDE_CONSOLE;
        options.stdio_count = static_cast<int>(streams.size());
        options.stdio = streams.data();
        const int error = uv_spawn(input.loop, &child, &options);
        if (error == 0) {
            // libuv has a job too, but lets what the child starts out of it. If ours is refused, that is
            // left.
            AssignProcessToJobObject(job_, child.process_handle);
        }
        return error;
    }

    void kill(uv_process_t& child) override { uv_process_kill(&child, SIGKILL); }

private:
    HANDLE job_ = CreateJobObjectW(nullptr, nullptr);
};

} // namespace

std::unique_ptr<Family> make_family() {
    return std::make_unique<JobObject>();
}

// A crash gives a status such as 0xC0000005, and those are looked up in hexadecimal.
std::string ending_text(std::int64_t status, int /*signal*/) {
    constexpr std::int64_t first_error = 0xC000'0000;
    return status >= first_error ? fmt::format("crashed with status 0x{:X}", status)
                                 : fmt::format("exited with status {}", status);
}

} // namespace tileprobe

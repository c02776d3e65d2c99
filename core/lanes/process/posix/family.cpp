#include "core/lanes/process/family.hpp"

#include <fmt/format.h>

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>
#include <utility>

namespace tileprobe {
namespace {

/// Has the system kill a group of processes once the other end of this pipe is closed, which it is even if we
/// are killed ourselves.
void tie_group_to([[maybe_unused]] uv_file read_end, [[maybe_unused]] int group) {
#ifdef F_SETSIG
    fcntl(read_end, F_SETOWN, -group);
    fcntl(read_end, F_SETSIG, SIGKILL);
    fcntl(read_end, F_SETFL, O_ASYNC);
#endif
}

class ProcessGroup final : public Family {
public:
    ProcessGroup() = default;
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

    ~ProcessGroup() override {
        // The lifeline's writing end goes first: that ends whatever the child has left behind.
        for (const uv_file file : {lifeline_[1], lifeline_[0], input_ends_[0]}) {
            close(file);
        }
    }

    int spawn(uv_process_t& child, uv_process_options_t options, uv_pipe_t& input, uv_pipe_t& output,
              uv_pipe_t& errors) override {
        // We keep the child's end of its input open too, so that writing to one that has died raises no
        // SIGPIPE.
        for (std::array<uv_file, 2>* ends : {&input_ends_, &lifeline_}) {
            if (const int error = uv_pipe(ends->data(), 0, UV_NONBLOCK_PIPE); error != 0) {
                return error;
            }
        }
        uv_pipe_open(&input, std::exchange(input_ends_[1], -1));

        std::array<uv_stdio_container_t, 4> streams{{{UV_INHERIT_FD, {.fd = input_ends_[0]}},
                                                     new_pipe(output, UV_WRITABLE_PIPE),
                                                     new_pipe(errors, UV_WRITABLE_PIPE),
                                                     {UV_INHERIT_FD, {.fd = lifeline_[0]}}}};
        options.flags = UV_PROCESS_DETACHED; // It leads a group of its own, which can be killed as one.
        options.stdio_count = static_cast<int>(streams.size());
        options.stdio = streams.data();
        const int error = uv_spawn(input.loop, &child, &options);
        if (error == 0) {
            tie_group_to(lifeline_[0], child.pid);
        }
        return error;
    }

    void kill(uv_process_t& child) override { uv_kill(-child.pid, SIGKILL); }

private:
    std::array<uv_file, 2> input_ends_{-1, -1};
    std::array<uv_file, 2> lifeline_{-1, -1};
};

} // namespace

std::unique_ptr<Family> make_family() {
    return std::make_unique<ProcessGroup>();
}

std::string ending_text(std::int64_t status, int signal) {
    return signal != 0 ? fmt::format("was ended by signal {} ({})", signal, strsignal(signal))
                       : fmt::format("exited with status {}", status);
}

} // namespace tileprobe

#include "core/lanes/process/child.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <memory>
#include <utility>

namespace tileprobe {
namespace {

// libuv's handles begin with the fields of their more general kinds.
uv_stream_t* stream(uv_pipe_t& pipe) {
    return reinterpret_cast<uv_stream_t*>(&pipe);
}

template <class Handle>
Child& owner(Handle* handle) {
    return *static_cast<Child*>(handle->loop->data);
}

struct Writing {
    uv_write_t request{};
    std::string bytes;
};

/// Has the system kill a group of processes once the other end of this pipe is closed, which it is even if we
/// are killed ourselves.
void tie_group_to([[maybe_unused]] uv_file read_end, [[maybe_unused]] int group) {
#ifdef F_SETSIG
    fcntl(read_end, F_SETOWN, -group);
    fcntl(read_end, F_SETSIG, SIGKILL);
    fcntl(read_end, F_SETFL, O_ASYNC);
#endif
}

} // namespace

Child::Child(std::vector<std::string> words, const Path& folder) {
    if (const int error = start(words, path_text(folder)); error != 0) {
        start_error_ = uv_strerror(error);
    }
}

int Child::start(std::vector<std::string>& words, const std::string& folder) {
    if (const int error = uv_loop_init(&loop_); error != 0) {
        return error;
    }
    has_loop_ = true;
    loop_.data = this;
    uv_timer_init(&loop_, &timer_);
    for (uv_pipe_t* pipe : {&input_pipe_, &output_pipe_, &error_pipe_}) {
        uv_pipe_init(&loop_, pipe, 0);
    }
    // We keep the child's end of its input open too, so that writing to one that has died raises no SIGPIPE.
    for (std::array<uv_file, 2>* ends : {&input_ends_, &lifeline_}) {
        if (const int error = uv_pipe(ends->data(), 0, UV_NONBLOCK_PIPE); error != 0) {
            return error;
        }
    }
    uv_pipe_open(&input_pipe_, std::exchange(input_ends_[1], -1));

    const auto new_pipe = static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE);
    std::array<uv_stdio_container_t, 4> streams{{{UV_INHERIT_FD, {.fd = input_ends_[0]}},
                                                 {new_pipe, {.stream = stream(output_pipe_)}},
                                                 {new_pipe, {.stream = stream(error_pipe_)}},
                                                 {UV_INHERIT_FD, {.fd = lifeline_[0]}}}};
    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](std::string& word) { return word.data(); });
    const uv_process_options_t options{
        .exit_cb =
            [](uv_process_t* process, std::int64_t status, int signal) {
                owner(process).is_running_ = false;
                owner(process).ending_ =
                    signal != 0 ? fmt::format("was ended by signal {} ({})", signal, strsignal(signal))
                                : fmt::format("exited with status {}", status);
            },
        .file = arguments.front(),
        .args = arguments.data(),
        .cwd = folder.c_str(),
        .flags = UV_PROCESS_DETACHED, // It leads a group of its own, which can be killed as one.
        .stdio_count = static_cast<int>(streams.size()),
        .stdio = streams.data()};
    if (const int error = uv_spawn(&loop_, &process_, &options); error != 0) {
        return error;
    }
    is_running_ = true;
    tie_group_to(lifeline_[0], process_.pid);
    listen_to(output_pipe_);
    listen_to(error_pipe_);
    return 0;
}

void Child::listen_to(uv_pipe_t& pipe) {
    uv_read_start(
        stream(pipe),
        [](uv_handle_t* handle, std::size_t /*wanted*/, uv_buf_t* room) {
            *room = uv_buf_init(owner(handle).buffer_.data(), sizeof buffer_);
        },
        [](uv_stream_t* from, ssize_t size, const uv_buf_t* room) {
            Child& child = owner(from);
            (from == stream(child.output_pipe_) ? child.output : child.errors)
                .append(room->base, std::max<ssize_t>(size, 0));
        });
}

Child::~Child() {
    if (!has_loop_) {
        return;
    }
    if (is_running_) {
        uv_kill(-process_.pid, SIGKILL);
    }
    while (is_running_) {
        uv_run(&loop_, UV_RUN_ONCE);
    }
    // The lifeline's writing end goes first: that ends whatever the child has left behind.
    for (const uv_file file : {lifeline_[1], lifeline_[0], input_ends_[0]}) {
        uv_fs_t closing;
        uv_fs_close(&loop_, &closing, file, nullptr);
        uv_fs_req_cleanup(&closing);
    }
    uv_walk(
        &loop_, [](uv_handle_t* handle, void* /*nothing*/) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
}

void Child::write(std::string bytes) {
    auto writing = std::make_unique<Writing>(Writing{{}, std::move(bytes)});
    writing->request.data = writing.get();
    const uv_buf_t buffer = uv_buf_init(writing->bytes.data(), static_cast<unsigned>(writing->bytes.size()));
    const auto done = [](uv_write_t* request, int /*status*/) {
        delete static_cast<Writing*>(request->data);
    };
    if (uv_write(&writing->request, stream(input_pipe_), &buffer, 1, done) == 0) {
        std::ignore = writing.release();
    }
}

void Child::pump(std::chrono::milliseconds patience) {
    uv_update_time(&loop_);
    // It repeats, since a timer that fired before the loop began to wait would not end the wait.
    const auto time = static_cast<std::uint64_t>(patience.count());
    uv_timer_start(
        &timer_, [](uv_timer_t* /*timer*/) {}, time, time);
    uv_run(&loop_, time > 0 ? UV_RUN_ONCE : UV_RUN_NOWAIT);
    if (ending_) {
        uv_run(&loop_, UV_RUN_NOWAIT);
    }
}

} // namespace tileprobe

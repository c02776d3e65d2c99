#include "core/lanes/process/child.hpp"

#include "core/lanes/program.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace tileprobe {
namespace {

template <class Handle>
Child& owner(Handle* handle) {
    return *static_cast<Child*>(handle->loop->data);
}

struct Writing {
    uv_write_t request{};
    std::string bytes;
};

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
    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](std::string& word) { return word.data(); });
    const uv_process_options_t options{.exit_cb =
                                           [](uv_process_t* process, std::int64_t status, int signal) {
                                               owner(process).is_running_ = false;
                                               owner(process).ending_ = ending_text(status, signal);
                                           },
                                       .file = arguments.front(),
                                       .args = arguments.data(),
                                       .cwd = folder.c_str()};
    if (const int error = family_->spawn(process_, options, input_pipe_, output_pipe_, error_pipe_);
        error != 0) {
        return error;
    }
    is_running_ = true;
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
        family_->kill(process_);
    }
    while (is_running_) {
        uv_run(&loop_, UV_RUN_ONCE);
    }
    family_.reset();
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

std::string output_of(const std::vector<std::string>& words, std::chrono::milliseconds patience) {
    const auto end = std::chrono::steady_clock::now() + patience;
    Child child(words, real_path({}));
    while (!child.start_error() && !child.ending() && std::chrono::steady_clock::now() < end) {
        child.pump(std::chrono::milliseconds(2));
    }
    return child.ending() ? child.output : "";
}

} // namespace tileprobe

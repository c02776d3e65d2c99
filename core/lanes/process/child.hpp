#pragma once

#include "core/io/bytes/files.hpp"
#include "core/lanes/process/family.hpp"

#include <array>
#include <chrono>
#include <optional>
#include <vector>

namespace tileprobe {

/// Another process, and its standard streams. It and whatever it starts end with this object, or with our own
/// process, however that ends. One thread at a time may use it, and nothing happens between calls of pump().
class Child {
public:
    /// Whether it could not be started shows in start_error().
    Child(std::vector<std::string> words, const Path& folder);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    void write(std::string bytes);
    /// Reads and writes. Returns when something has happened, or after `patience`.
    void pump(std::chrono::milliseconds patience);

    /// Such as "no such file or directory".
    const std::optional<std::string>& start_error() const { return start_error_; }
    /// Such as "exited with status 3". By then, all that it wrote has been read.
    const std::optional<std::string>& ending() const { return ending_; }

    /// What it has written, until the owner takes that away.
    std::string output;
    std::string errors;

private:
    int start(std::vector<std::string>& words, const std::string& folder);
    void listen_to(uv_pipe_t& pipe);

    uv_loop_t loop_{};
    uv_timer_t timer_{};
    uv_process_t process_{};
    uv_pipe_t input_pipe_{};
    uv_pipe_t output_pipe_{};
    uv_pipe_t error_pipe_{};
    std::unique_ptr<Family> family_ = make_family();
    std::array<char, 65'536> buffer_{};
    bool has_loop_ = false;
    bool is_running_ = false;
    std::optional<std::string> start_error_;
    std::optional<std::string> ending_;
};

} // namespace tileprobe

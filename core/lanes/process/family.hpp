#pragma once

// What differs from system to system about child processes. posix/ and windows/ each define all of it.

#include <uv.h>

#include <memory>
#include <string>

namespace tileprobe {

/// A child and whatever it starts. They end with this object, or with our own process, however that ends.
class Family {
public:
    virtual ~Family() = default;

    /// Starts the child, with the pipes joined to its standard streams. Returns libuv's error, or 0.
    virtual int spawn(uv_process_t& child, uv_process_options_t options, uv_pipe_t& input, uv_pipe_t& output,
                      uv_pipe_t& errors) = 0;
    virtual void kill(uv_process_t& child) = 0;
};

std::unique_ptr<Family> make_family();

/// Such as "exited with status 3".
std::string ending_text(std::int64_t status, int signal);

/// libuv's handles begin with the fields of their more general kinds.
inline uv_stream_t* stream(uv_pipe_t& pipe) {
    return reinterpret_cast<uv_stream_t*>(&pipe);
}

/// Has libuv make a pipe, which the child may use in that direction.
inline uv_stdio_container_t new_pipe(uv_pipe_t& pipe, uv_stdio_flags direction) {
    return {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | direction), {.stream = stream(pipe)}};
}

} // namespace tileprobe

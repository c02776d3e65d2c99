#include "core/io/bytes/png.hpp"

#include <new>
#include <stdexcept>

// The encoder is compiled here, privately, so that users of the core need not link libstb.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace tileprobe {

std::string png_bytes(Pair<int> size, std::span<const std::uint8_t> rgba) {
    constexpr int channels = 4;
    if (size.x < 1 || size.y < 1 || rgba.size() != static_cast<std::size_t>(size.x) * size.y * channels) {
        throw std::invalid_argument("the pixels do not fill a picture of this size");
    }
    std::string bytes;
    const auto append = [](void* out, void* data, int count) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), count);
    };
    if (stbi_write_png_to_func(append, &bytes, size.x, size.y, channels, rgba.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return bytes;
}

} // namespace tileprobe

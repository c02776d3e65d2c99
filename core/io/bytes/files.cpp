#include "core/io/bytes/files.hpp"

#include "core/io/bytes/system.hpp"
#include "core/model/error.hpp"
#include "core/model/limits.hpp"
#include "core/model/text.hpp"

#include <array>
#include <cerrno>
#include <random>

namespace tileprobe {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_last_error() {
    throw std::system_error(errno, std::generic_category());
}

std::string read_all(std::FILE* file, std::size_t expected) {
    std::string bytes;
    bytes.reserve(expected);
    std::array<char, 1 << 14> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) {
        if (bytes.size() + count > limits::file_bytes) {
            throw InputError("the file has more than {} bytes, which is the limit (256 MB)",
                             limits::file_bytes);
        }
        bytes.append(block.data(), count);
    }
    if (std::ferror(file) != 0) {
        throw InputError("cannot be read: {}", std::generic_category().message(errno));
    }
    return bytes;
}

void write_all(const Path& path, Opening opening, std::string_view bytes) {
    const File file = open_stream(path, opening);
    if (!file || (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) ||
        std::fflush(file.get()) != 0 || !reach_disk(file.get())) {
        throw_last_error();
    }
}

void replace_file(const Path& target, const fs::file_status& old, std::string_view bytes) {
    if (fs::exists(old) && !open_stream(target, Opening::update)) {
        throw_last_error(); // Renaming would succeed, but a file that is read-only is so on purpose.
    }
    const Path temporary =
        target.parent_path() / fmt::format(".tileprobe-{:08x}.tmp", std::random_device()());
    try {
        write_all(temporary, Opening::create, bytes);
        std::error_code unsupported;
        if (fs::exists(old)) {
            fs::permissions(temporary, old.permissions(), unsupported);
        }
        move_over(temporary, target);
    } catch (const std::system_error&) {
        std::error_code never_made;
        fs::remove(temporary, never_made);
        throw;
    }
}

} // namespace

std::string shown(const Path& path) {
#ifdef __EMSCRIPTEN__
    return printable(
        path_text(path.filename())); // A page's folders are in its memory, and mean nothing to users.
#else
    return printable(path_text(path));
#endif
}

std::string read_file(const Path& path) {
    return within(shown(path), [&] {
        std::error_code no_size; // A pipe has none.
        const std::uintmax_t size = fs::file_size(path, no_size);
        if (!no_size && size > limits::file_bytes) {
            throw InputError("the file has {} bytes, but the limit is {} (256 MB)", size, limits::file_bytes);
        }
        const File file = open_stream(path, Opening::read);
        if (!file) {
            throw InputError("cannot be read: {}", std::generic_category().message(errno));
        }
        return read_all(file.get(), no_size ? 0 : static_cast<std::size_t>(size));
    });
}

std::string read_standard_input() {
    return within("standard input", [] { return read_all(stdin, 0); });
}

void write_file(const Path& path, std::string_view bytes) {
    try {
        std::error_code missing;
        const fs::file_status old = fs::status(path, missing);
        if (fs::exists(old) && !fs::is_regular_file(old)) {
            write_all(path, Opening::overwrite, bytes); // A pipe or a device cannot be replaced.
        } else {
            replace_file(end_of_links(path), old, bytes);
        }
    } catch (const std::system_error& error) {
        throw InputError("{}: cannot be written: {}", shown(path), error.code().message());
    }
}

} // namespace tileprobe

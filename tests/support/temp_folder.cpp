#include "tests/support/temp_folder.hpp"

#include <fmt/format.h>

#include <fstream>
#include <random>

namespace tileprobe::test {

TempFolder::TempFolder()
    : path_(std::filesystem::temp_directory_path() /
            to_path(fmt::format("tileprobe tést {:08x}", std::random_device()()))) {
    std::filesystem::create_directories(path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
    const Path file = path_ / to_path(name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return path_text(file);
}

} // namespace tileprobe::test

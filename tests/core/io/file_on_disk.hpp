#pragma once

#include "tests/support/scenes.hpp"
#include "tests/support/temp_folder.hpp"

namespace tileprobe::test {

class FileOnDisk : public testing::Test {
public:
    std::ptrdiff_t file_count() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    }

    TempFolder folder;
    Path file = to_path(folder.write("scene.json", "old"));
    Path link = folder.path() / "link.json";
};

} // namespace tileprobe::test

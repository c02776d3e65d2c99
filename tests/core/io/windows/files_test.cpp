#include "core/io/bytes/system.hpp"
#include "tests/core/io/file_on_disk.hpp"

#include <thread>

namespace tileprobe::test {
namespace {

TEST_F(FileOnDisk, IsLeftAsItWasWhileAnotherProgramHasItOpen) {
    File reader = open_stream(file, Opening::read);
    EXPECT_THAT([&] { write_file(file, "new"); }, refuses("scene.json: cannot be written"));
    reader.reset();
    EXPECT_EQ(read_file(file), "old");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(FileOnDisk, ShowsEachOfSeveralWritesWithinASecond) {
    for (int writes = 0; writes < 3; ++writes) {
        const std::int64_t before = write_time(file).value();
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        write_file(file, "new");
        EXPECT_GT(write_time(file), before);
    }
}

TEST(WindowsPaths, KeepTheirServer) {
    const Path path = to_path(R"(\\server\share\a\..\b/c.json)");
    EXPECT_TRUE(is_full_path(path));
    EXPECT_EQ(path_text(full_path(path)), R"(\\server\share\b\c.json)");
    EXPECT_EQ(path_text(real_path(path.parent_path() / "")), R"(\\server\share\b)");
    EXPECT_FALSE(is_full_path(R"(\a)"));
    EXPECT_FALSE(is_full_path("C:a"));
}

TEST(WindowsPaths, MayBeLong) {
    const std::string path = R"(C:\)" + std::string(200, 'a') + R"(\)" + std::string(200, 'b');
    EXPECT_EQ(path_text(full_path(path + R"(\c\..)")), path);
}

TEST(WindowsPaths, ThatAreNotUnicodeGetAReplacementMark) {
    EXPECT_EQ(path_text(to_path("a\xFF")), "a\uFFFD");
    EXPECT_EQ(path_text(std::wstring{L'a', 0xD800, L'b'}), "a\uFFFDb");
}

} // namespace
} // namespace tileprobe::test

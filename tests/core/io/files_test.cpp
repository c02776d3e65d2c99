#include "core/io/bytes/system.hpp"
#include "tests/core/io/file_on_disk.hpp"

namespace tileprobe::test {
namespace {

TEST_F(FileOnDisk, IsReplacedByteForByteWithNothingLeftBeside) {
    const std::string bytes("a\0\r\n\xff", 5);
    write_file(file, bytes);
    EXPECT_EQ(read_file(file), bytes);
    EXPECT_EQ(file_count(), 1);
}

TEST_F(FileOnDisk, MayHaveANameInAnyScript) {
    const std::string name = "é Ж 地图 😀.json";
    write_file(folder.path() / to_path(name), "new");
    std::filesystem::remove(file);
    const Path listed = std::filesystem::directory_iterator(folder.path())->path();
    EXPECT_EQ(path_text(listed.filename()), name);
    EXPECT_EQ(read_file(listed), "new");
}

TEST_F(FileOnDisk, IsLockedByOneAtATimeAndCanStillBeRemoved) {
    File lock = open_locked(file);
    ASSERT_TRUE(lock);
    EXPECT_FALSE(open_locked(file));
    lock.reset();
    lock = open_locked(file);
    ASSERT_TRUE(lock);
    std::filesystem::remove(file);
    lock.reset();
    EXPECT_EQ(file_count(), 0);
}

TEST_F(FileOnDisk, IsNotCreatedAnew) {
    EXPECT_FALSE(open_stream(file, Opening::create));
    EXPECT_EQ(read_file(file), "old");
}

TEST_F(FileOnDisk, ThatCannotBeReachedIsNamedWithTheCause) {
    EXPECT_THAT([&] { write_file(folder.path() / "no" / "a.json", "new"); },
                refuses("a.json", "No such file"));
    EXPECT_THAT([&] { write_file(folder.path(), "new"); }, refuses("cannot be written", "directory"));
    EXPECT_THAT([&] { read_file(folder.path() / "b\n.json"); }, refuses(R"(b\n.json)", "No such file"));
    EXPECT_THAT([&] { read_file(folder.path()); }, refuses("cannot be read", "directory"));
}

TEST_F(FileOnDisk, PastTheSizeLimitIsRefused) {
    std::filesystem::resize_file(file, 268'435'457); // Sparse, so it takes no room.
    EXPECT_THAT([&] { read_file(file); }, refuses("scene.json", "268435457", "256 MB"));
}

} // namespace
} // namespace tileprobe::test

#include "tests/support/file_size_limit.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

namespace fs = std::filesystem;

class FileOnDisk : public testing::Test {
public:
    std::ptrdiff_t file_count() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    TempFolder folder;
    Path file = to_path(folder.write("scene.json", "old"));
    Path link = folder.path() / "link.json";
};

TEST_F(FileOnDisk, IsReplacedByteForByteWithNothingLeftBeside) {
    const std::string bytes("a\0\r\n\xff", 5);
    write_file(file, bytes);
    EXPECT_EQ(read_file(file), bytes);
    EXPECT_EQ(file_count(), 1);
}

TEST_F(FileOnDisk, KeepsItsPermissions) {
    const fs::perms permissions = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(file, permissions);
    write_file(file, "new");
    EXPECT_EQ(fs::status(file).permissions(), permissions);
}

TEST_F(FileOnDisk, IsWrittenThroughALinkWhichStays) {
    fs::create_symlink("scene.json", link);
    write_file(link, "new");
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(read_file(file), "new");
}

TEST_F(FileOnDisk, IsMadeThroughALinkThatLeadsNowhereYet) {
    fs::create_symlink("later.json", link);
    write_file(link, "new");
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(read_file(folder.path() / "later.json"), "new");
}

TEST_F(FileOnDisk, IsLeftAsItWasIfTheWriteFails) {
    const auto write_too_much = [&] {
        const FileSizeLimit limit(4);
        write_file(file, "more than four bytes");
    };
    EXPECT_THAT(write_too_much, refuses("scene.json: cannot be written"));
    EXPECT_EQ(read_file(file), "old");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(FileOnDisk, ThatCannotBeReachedIsNamedWithTheCause) {
    fs::create_symlink("link.json", link);
    EXPECT_THAT([&] { write_file(link, "new"); }, refuses("link.json", "symbolic links"));
    EXPECT_THAT([&] { write_file(folder.path() / "no" / "a.json", "new"); },
                refuses("a.json", "No such file"));
    EXPECT_THAT([&] { write_file(folder.path(), "new"); }, refuses("cannot be written", "directory"));
    EXPECT_THAT([&] { read_file(folder.path() / "b\n.json"); }, refuses(R"(b\n.json)", "No such file"));
    EXPECT_THAT([&] { read_file(folder.path()); }, refuses("cannot be read", "directory"));
}

TEST_F(FileOnDisk, PastTheSizeLimitIsRefused) {
    fs::resize_file(file, 268'435'457); // Sparse, so it takes no room.
    EXPECT_THAT([&] { read_file(file); }, refuses("scene.json", "268435457", "256 MB"));
}

} // namespace
} // namespace tileprobe::test

#include "core/lanes/lanes.hpp"
#include "tests/core/io/file_on_disk.hpp"
#include "tests/support/file_size_limit.hpp"

namespace tileprobe::test {
namespace {

namespace fs = std::filesystem;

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

TEST_F(FileOnDisk, ThatLinksToItselfIsNamedWithTheCause) {
    fs::create_symlink("link.json", link);
    EXPECT_THAT([&] { write_file(link, "new"); }, refuses("link.json", "symbolic links"));
}

TEST_F(FileOnDisk, IsNoScriptForALinkThatLooksLikeOne) {
    fs::create_symlink(file, folder.path() / "script.lua");
    EXPECT_THAT([&] { open_lane("script.lua", folder.path()); }, refuses("it is a link"));
}

} // namespace
} // namespace tileprobe::test

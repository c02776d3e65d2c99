// What users of the installed library have been able to write, they can still write.

#include "core/tileprobe.hpp"

#include <gtest/gtest.h>

namespace tileprobe::test {
namespace {

TEST(Library, KeepsItsNames) {
    EXPECT_EQ(held_within(Vec2{5, -5}, {0, 0}, {1, 1}), (Vec2{1, 0}));
    EXPECT_EQ(longest(Vec2{3, -4}), 4);
    EXPECT_EQ(shared_part(Box{{0, 0}, {4, 4}}, Box{{2, 2}, {4, 4}}), (Box{{2, 2}, {2, 2}}));

    const Grid grid({4, 1}, {});
    const Request request{{{0, 0}, {8, 8}}, {1, 0}};
    const Verdict first = judge(grid, request, {.to = {0.5, 0}});
    EXPECT_EQ(judge(grid, request, {.to = {0.5, 0}}, 1, first.shortfall_sum).shortfall_sum, 1);
}

} // namespace
} // namespace tileprobe::test

#include "tests/support/golden.hpp"

#include <gtest/gtest.h>

namespace tileprobe::test {
namespace {

TEST(Golden, EveryAlgorithmGivesItsFrozenOutcomes) {
    const std::vector<GoldenHash> hashes = golden_hashes();
    ASSERT_FALSE(hashes.empty());
    for (const GoldenHash& hash : hashes) {
        EXPECT_EQ(hash.computed, hash.frozen) << "the outcomes of " << hash.algorithm << " have changed";
    }
}

} // namespace
} // namespace tileprobe::test

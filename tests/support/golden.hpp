#pragma once

// Hashes of what the algorithms answer. This needs no GoogleTest, so that the browser build can run it too.

#include <string>
#include <vector>

namespace tileprobe::test {

struct GoldenHash {
    std::string algorithm;
    std::string computed;
    std::string frozen; ///< Empty for an algorithm that has none yet.
};

/// One for each built-in algorithm, over seeded cases and every value of every option.
std::vector<GoldenHash> golden_hashes();

} // namespace tileprobe::test

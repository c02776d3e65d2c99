// Prints the golden hashes as WebAssembly computes them, for page_test.js to compare.

#include "tests/support/golden.hpp"

#include <fmt/format.h>

int main() {
    for (const tileprobe::test::GoldenHash& hash : tileprobe::test::golden_hashes()) {
        fmt::print("{} {} {}\n", hash.algorithm, hash.computed, hash.frozen);
    }
    fmt::print("done\n");
}

#include "core/algorithms/registry.hpp"
#include "tests/support/program.hpp"

#include <gmock/gmock.h>

namespace tileprobe::test {
namespace {

TEST(ListCommand, NamesEveryAlgorithmAndOption) {
    const ProgramResult result = run_program({"list"});
    EXPECT_EQ(result.status, 0);
    for (const Algorithm& algorithm : algorithms()) {
        EXPECT_THAT(result.out, testing::HasSubstr(std::string(algorithm.name)));
        for (const OptionSpec& spec : algorithm.options) {
            EXPECT_THAT(result.out, testing::HasSubstr(std::string(spec.name) + "=" + values_text(spec)));
        }
    }
}

} // namespace
} // namespace tileprobe::test

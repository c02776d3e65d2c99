#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

auto naming_lane(std::string_view name) {
    return [name] { return Lane(name); };
}

TEST(LaneName, IsKeptAsGivenWhileOptionsAreComparedWithTheDefaults) {
    const Lane lane("edge-scan: response = cancel, round=floor,substeps=4");
    EXPECT_EQ(lane.name(), "edge-scan: response = cancel, round=floor,substeps=4");
    EXPECT_EQ(lane.changed_options(), "substeps=4,response=cancel");
    EXPECT_EQ(Lane("grid-probe:order=yx").changed_options(), "");
}

TEST(LaneName, OfAnyChangedOptionReadsBackToTheSameOptions) {
    for (const Algorithm& algorithm : algorithms()) {
        for (const OptionSpec& spec : algorithm.options) {
            for (std::size_t value = 0; value < spec.values.size(); ++value) {
                const Lane changed = Lane(algorithm.name).with(spec, value);
                EXPECT_EQ(changed.options()[spec], value);
                EXPECT_TRUE(Lane(changed.name()).options() == changed.options()) << changed.name();
            }
        }
    }
}

TEST(LaneName, ThatIsUnknownGetsASuggestion) {
    EXPECT_THAT(naming_lane("grid_probe"),
                refuses(R"("grid_probe")", R"(Did you mean "grid-probe"?)", ".lua"));
    EXPECT_THAT(naming_lane(""), refuses("there is no algorithm", "swept", "recorded"));
    EXPECT_THAT(naming_lane("swept:substep=2"), refuses(R"(Did you mean "substeps"?)"));
}

TEST(LaneName, WithABadOptionSaysWhatWasExpected) {
    EXPECT_THAT(naming_lane("swept:order=xy"), refuses(R"(swept has no option "order")"));
    EXPECT_THAT(naming_lane("push-out:order=xy"), refuses(R"(push-out has no option "order")"));
    EXPECT_THAT(naming_lane("swept:substeps=0"), refuses(R"("0")", "1…64"));
    EXPECT_THAT(naming_lane("swept:substeps=65"), refuses(R"("65")", "1…64"));
    EXPECT_THAT(naming_lane("edge-scan:round=ceil"), refuses(R"("ceil")", "floor|trunc"));
    EXPECT_THAT(naming_lane("swept:"), refuses("expected option=value"));
    EXPECT_THAT(naming_lane("swept:substeps"), refuses("expected option=value"));
    EXPECT_THAT(naming_lane("swept:substeps=2,substeps=3"), refuses("substeps", "twice"));
    EXPECT_THAT(naming_lane("recorded:substeps=2"), refuses("takes no options"));
}

TEST(Registry, EveryEntryExplainsItself) {
    for (const Algorithm& algorithm : algorithms()) {
        SCOPED_TRACE(algorithm.name);
        EXPECT_FALSE(algorithm.title.empty());
        EXPECT_FALSE(algorithm.how_it_works.empty());
        EXPECT_FALSE(algorithm.fails_when.empty());
    }
}

} // namespace
} // namespace tileprobe::test

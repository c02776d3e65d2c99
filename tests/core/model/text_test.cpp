#include "core/model/readable.hpp"
#include "core/model/text.hpp"

#include <gmock/gmock.h>

namespace tileprobe::test {
namespace {

using testing::ElementsAre;

TEST(Text, NumbersAreTheShortestThatReadBack) {
    EXPECT_EQ(size_text({24, 0.1 + 0.2}), "24 × 0.30000000000000004");
    EXPECT_EQ(sum_text(120, -4e-15), "120 - 4e-15");
    EXPECT_EQ(counted(1, "frame"), "1 frame");
    EXPECT_EQ(counted(0, "frame"), "0 frames");
}

TEST(Text, ShorteningMarksEveryRoundedNumberAndNeverHidesASmallOne) {
    EXPECT_EQ(shorten_numbers("(128.39999389648438, -0.30000000000000004)"), "(≈128.4, ≈-0.3)");
    EXPECT_EQ(shorten_numbers("3.552713678800501e-15 px."), "≈3.6e-15 px.");
    EXPECT_EQ(shorten_numbers("4.5625 of 1000000000."), "4.5625 of 1000000000.");
}

TEST(Text, ShorteningKeepsATinyPartOrADifferenceThatMatters) {
    EXPECT_EQ(shorten_numbers("Jumped 1.1300001000000037 px up"), "Jumped ≈1.13 px up");
    EXPECT_EQ(shorten_numbers("Jumped 2.0000000000000004 px up"), "Jumped ≈2 px up");
    EXPECT_EQ(shorten_numbers("at (32.00000000000001, 63.9999999)"), "at (32 + 7e-15, 64 - 1e-07)");
    EXPECT_EQ(shorten_numbers("32.00000000000001/32 = 1.0000000000000002"), "(32 + 7e-15)/32 = 1 + 2e-16");
    EXPECT_EQ(shorten_numbers("(0.2499999999999999, 0.2500000000000001)"), "(≈0.25, ≈0.25)");
    EXPECT_EQ(shorten_numbers("0.333333331 < 0.333339992: true"), "≈0.33333 < ≈0.33334: true");
}

TEST(Text, LinesNeverBreakInsideANumberAPairOrAMeasure) {
    EXPECT_THAT(wrapped("to (12.5, 3) by 8 px or 32 + 4e-15", 11),
                ElementsAre("to", "(12.5, 3)", "by 8 px or", "32 + 4e-15"));
    EXPECT_THAT(wrapped("a 1234567", [](std::string_view line) { return line.size() <= 4; }),
                ElementsAre("a", "1234", "567"));
}

TEST(Text, ANumberMustBeFiniteDecimalAndTheWholeText) {
    EXPECT_EQ(parse_number(" -1.5e2\t"), -150);
    EXPECT_EQ(parse_number("+.5"), 0.5);
    for (const std::string_view text : {"", "-", "1,5", "1 2", "1px", "0x10", "nan", "inf", "1e999", "1e"}) {
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    }
}

TEST(Text, SplittingKeepsEmptyParts) {
    EXPECT_THAT(split("a,,b,", ','), ElementsAre("a", "", "b", ""));
    EXPECT_EQ(trimmed(" \t a b\r\n"), "a b");
    EXPECT_EQ(trimmed("  "), "");
}

TEST(Text, WidthsAreInCharactersNotBytes) {
    EXPECT_EQ(character_count("é×≈😀"), 4U);
    EXPECT_EQ(first_characters("é×≈😀", 3), "é×≈");
    EXPECT_THAT(wrapped("éé ×× a\nunbreakable b", 5), ElementsAre("éé ××", "a", "unbreakable", "b"));
}

TEST(Text, PrintableSpellsOutWhatATerminalWouldActOn) {
    EXPECT_EQ(printable("é 😀 {} %s"), "é 😀 {} %s");
    EXPECT_EQ(printable("a\nb\x1b[2J\r\x7f"), R"(a\nb\u001b[2J\u000d\u007f)");
    EXPECT_EQ(printable("\xc2\x9b"), R"(\u009b)");
    EXPECT_EQ(printable(std::string{'\xe2', '\x80', '\xae'}), "\\u202e");
}

TEST(Text, PrintableSpellsOutBytesThatAreNotUtf8) {
    EXPECT_EQ(printable("caf\xe9"), R"(caf\xe9)");
    EXPECT_EQ(printable("\xc0\xaf"), R"(\xc0\xaf)");         // overlong
    EXPECT_EQ(printable("\xed\xa0\x80"), R"(\xed\xa0\x80)"); // half a surrogate pair
}

TEST(Text, QuotingCutsLongTextShort) {
    EXPECT_EQ(quote("a\n"), R"("a\n")");
    EXPECT_EQ(quote(std::string(61, 'a')), '"' + std::string(60, 'a') + "…\"");
}

TEST(Text, OnlyANearNameIsSuggested) {
    const std::vector<std::string_view> names{"gravity", "grid", "lanes", "max_fall", "x"};
    EXPECT_EQ(nearest_name("gravty", names), "gravity");
    EXPECT_EQ(nearest_name("maxFall", names), "max_fall");
    EXPECT_EQ(nearest_name("GRID", names), "grid");
    for (const std::string_view word : {"name", "id", "author", "z", ""}) {
        EXPECT_EQ(nearest_name(word, names), std::nullopt) << word;
    }
    EXPECT_EQ(suggestion("lane", {"lanes", "box"}), R"(Did you mean "lanes"? The choices are: lanes, box)");
}

} // namespace
} // namespace tileprobe::test

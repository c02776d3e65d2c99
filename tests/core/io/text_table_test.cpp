#include "core/io/report/text_table.hpp"

#include <gtest/gtest.h>

namespace tileprobe::test {
namespace {

TEST(TextTable, AlignsByCharactersWithOrWithoutColour) {
    TextTable table;
    table.add_row({{"2 × 3", Tone::bad}, {"a"}});
    table.add_row({{"1"}, {"long"}});
    EXPECT_EQ(table.aligned({}, "> "), "> 2 × 3  a\n> 1      long\n");
    EXPECT_EQ(table.aligned({.colour = true}), "\x1b[31m2 × 3\x1b[0m  a\n1      long\n");
}

TEST(TextTable, SpellsOutControlCharacters) {
    TextTable table;
    table.add_row({{"a\nb\x1b[2J"}});
    EXPECT_EQ(table.aligned({}), "a\\nb\\u001b[2J\n");
}

TEST(TextTable, AsMarkdownKeepsEachEntryInItsCell) {
    TextTable table;
    table.add_row({{"code"}, {"value"}});
    table.add_row({{"a|b"}, {"2 * 3 < 7"}});
    EXPECT_EQ(table.markdown(), "| code | value |\n|---|---|\n| a\\|b | 2 \\* 3 &lt; 7 |\n");
}

TEST(MarkdownText, IsNeitherMarkupNorHtml) {
    EXPECT_EQ(markdown_text("<b>&[a](b)`_~$\\"), R"(&lt;b&gt;&amp;\[a\](b)\`\_\~\$\\)");
}

} // namespace
} // namespace tileprobe::test

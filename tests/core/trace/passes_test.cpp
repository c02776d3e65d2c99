#include "core/trace/passes.hpp"

#include "core/analysis/search/cases.hpp"
#include "core/io/figure/figure.hpp"
#include "core/io/scene/course.hpp"
#include "core/model/text.hpp"
#include "tests/support/scenes.hpp"

#include <utility>

namespace tileprobe::test {
namespace {

using testing::HasSubstr;

/// The value beside the first line that has `code` in it, or "-" if that line is not shown as run.
std::string work_beside(const Trace& trace, const ListingState& state, std::string_view code) {
    const auto line = std::find_if(trace.listing.begin(), trace.listing.end(), [&](const Line& each) {
        return each.code.find(code) != std::string::npos;
    });
    const Step* step = state.lines.at(line - trace.listing.begin());
    return step != nullptr ? step->work : "-";
}

TEST(Passes, AFinishedFrameShowsTheCornerThatClampedAndEachCanBeFlippedTo) {
    Trace trace;
    Lane("rect-intersection").resolve(grid_of({"..#", "..#"}, 32), {{{16, 0}, {32, 32}}, {24, 0}}, trace);
    const ListingState end = listing_at(trace, last_step);
    ASSERT_EQ(end.passes.size(), 1U);
    EXPECT_EQ(end.passes[0].title, "corner 1 of 2");
    EXPECT_EQ(work_beside(trace, end, "o.w * o.h"), "8 * 32 = 256 > 0: true");
    EXPECT_EQ(end.lines.at(end.focus_line - 1)->work, "64 - 32 = 32");
    EXPECT_FALSE(end.passes[0].previous);

    const ListingState second = listing_at(trace, end.passes[0].next.value());
    EXPECT_EQ(second.passes.at(0).title, "corner 2 of 2");
    EXPECT_EQ(work_beside(trace, second, "o.w * o.h"), "0 * 0 = 0 > 0: false");
    EXPECT_EQ(work_beside(trace, second, "o.left"), "-");
    EXPECT_EQ(listing_at(trace, second.passes[0].previous.value()).passes.at(0).title, "corner 1 of 2");
}

TEST(Passes, OfTwoPushesTheOneOnTheAxisOfTheFaultIsShownInTheEditorAndInFigures) {
    const Scene scene = load_lesson("floor-seams/4").scene;
    const tileprobe::Run run = played(scene);
    const FrameView view(run, run.next_fault(0).value());
    const ListingState& state = view.listing(0, last_step);
    EXPECT_NE(work_beside(view.report(0)->trace, state, "x = x ±"), "-");
    EXPECT_EQ(work_beside(view.report(0)->trace, state, "y = y ±"), "-");
    EXPECT_THAT(figure_svg(view, last_step, {.listing = true}), HasSubstr("hit 1 of 2"));
}

/// The lines of the block that starts at `head`, by their indentation alone.
Span block_at(const Listing& listing, int head) {
    const auto indent = [&](int line) { return listing[line - 1].code.find_first_not_of(' '); };
    Span block{head, head};
    while (block.last < static_cast<int>(listing.size()) && indent(block.last + 1) > indent(head)) {
        ++block.last;
    }
    return block;
}

/// Two lines of one loop ran together if the code did not go back, or leave that loop, from the one to the
/// other. It may go back within an inner loop.
void expect_ran_together(const Trace& trace, const ListingState& state) {
    std::vector<Span> loops;
    for (int line = 1; line <= static_cast<int>(trace.listing.size()); ++line) {
        const std::string_view code = trimmed(trace.listing[line - 1].code);
        if (code.starts_with("for ") || code.starts_with("while ")) {
            loops.push_back(block_at(trace.listing, line));
        }
    }
    const Step* above = nullptr;
    for (const Step* below : state.lines) {
        const Step* earlier = below != nullptr ? std::exchange(above, below) : nullptr;
        if (earlier == nullptr) {
            continue;
        }
        ASSERT_LT(earlier, below) << "line " << below->line << " ran before the line above it";
        for (const Step* step = earlier + 1; step <= below; ++step) {
            if (step->line > (step - 1)->line) {
                continue;
            }
            const Span loop = *std::find_if(loops.rbegin(), loops.rend(), [&](Span each) {
                return each.contains(step->line) && each.contains((step - 1)->line);
            });
            const bool opens_loop = earlier->line == loop.first && step->line != loop.first;
            EXPECT_TRUE(opens_loop || !loop.contains(earlier->line) || !loop.contains(below->line))
                << "lines " << earlier->line << " and " << below->line << " are from different passes";
        }
    }
}

TEST(Passes, TheLineThatSetsTheNormalOfASlideIsShownAsRun) {
    Trace trace;
    Lane("swept").resolve(grid_of({"b.", "##"}), {{{4, -6}, {8, 8}}, {0, 4}}, trace);
    const auto sets_normal = std::find_if(trace.listing.begin(), trace.listing.end(), [](const Line& line) {
        return line.code.find("n = its normal") != std::string::npos;
    });
    EXPECT_TRUE(listing_at(trace, static_cast<int>(trace.steps.size()))
                    .reached.at(sets_normal - trace.listing.begin()));
}

TEST(Passes, InEveryAlgorithmWhatIsShownTogetherRanTogether) {
    const CaseMaker plain({.speed = 12});
    const CaseMaker shaped({.speed = 12, .features = {true, true, true}});
    for (const Algorithm& algorithm : algorithms()) {
        const Lane usual(algorithm, algorithm.defaults());
        std::vector<Lane> lanes{usual};
        for (const OptionSpec& spec : algorithm.options) {
            for (std::size_t value = 1; value < std::min<std::size_t>(spec.values.size(), 3); ++value) {
                lanes.push_back(usual.with(spec, value));
            }
        }
        int flippable = 0;
        for (int number = 0; number < 300; ++number) {
            const Lane& lane = lanes[number % lanes.size()];
            SCOPED_TRACE(fmt::format("{}, case {}", lane.name(), number));
            Scene scene;
            (number < 200 ? plain : shaped).make(number, scene);
            Trace trace;
            lane.resolve(scene.grid, {scene.box, scene.moves[0].delta}, trace);
            const int count = static_cast<int>(trace.steps.size());
            for (int step = count; step > 0; step -= 1 + count / 20) {
                const ListingState state = listing_at(trace, step);
                EXPECT_TRUE(state.shows(trace.steps[step - 1]));
                expect_ran_together(trace, state);
                flippable += static_cast<int>(state.passes.size());
            }
        }
        EXPECT_GT(flippable, 0) << algorithm.name;
    }
}

} // namespace
} // namespace tileprobe::test

#include "core/lanes/lua/loops.hpp"
#include "core/lanes/lua/script.hpp"
#include "core/trace/passes.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

using testing::ElementsAre;

Trace trace_of_source(std::string_view source) {
    Trace trace;
    make_script("a.lua", source)->resolve(grid_of({".#.."}), {{{0, 0}, {8, 8}}, {1, 0}}, trace);
    return trace;
}

/// "LINE: values" for each line that is shown as run, and then the titles of the passes.
std::vector<std::string> shown_at(const Trace& trace, int step) {
    const ListingState state = listing_at(trace, step);
    std::vector<std::string> shown;
    for (const Step* ran : state.lines) {
        if (ran != nullptr && ran->line > 1) {
            shown.push_back(fmt::format("{}: {}", ran->line, ran->work));
        }
    }
    for (const ShownPass& pass : state.passes) {
        shown.push_back(pass.title);
    }
    return shown;
}

TEST(ScriptPasses, LoopsAreFoundByTheirKeywordsAndNotInStringsOrComments) {
    EXPECT_THAT(lua_loops("for i = 1, 2 do -- end\n"
                          "  if i then s = 'end \\' end' .. [=[\n"
                          "end ]] ]=] goto continue end --[[ while\n"
                          "]] ::continue:: end\n"
                          "repeat f(function() end)\n"
                          "until x\n"
                          "while x do goto continue\n"
                          "::continue:: end ::top::\n"
                          "if x then goto top end"),
                ElementsAre(Span{1, 4}, Span{5, 6}, Span{7, 8}, Span{8, 9}));
}

TEST(ScriptPasses, ALoopShowsThePassThatMetAWallAndOnlyItsBranch) {
    const Trace trace = trace_of_source("function move(box, dx, dy, grid)\n"
                                        "local x, free = box.x, 0\n"
                                        "for col = 0, 2 do\n"
                                        "if grid.solid(col, 0) then\n"
                                        "x = col * 16 - box.w\n"
                                        "else\n"
                                        "free = free + 1\n"
                                        "end\n"
                                        "end\n"
                                        "return x, box.y\n"
                                        "end");
    EXPECT_THAT(shown_at(trace, 1000), ElementsAre("2: x = 0, free = 0", "3: col = 1", "4: ", "5: x = 8",
                                                   "10: (8, 0)", "pass 2 of 3"));
    EXPECT_THAT(shown_at(trace, listing_at(trace, 1000).passes.at(0).next.value()),
                ElementsAre("2: x = 0, free = 0", "3: col = 2", "4: ", "7: free = 2", "pass 3 of 3"));
}

TEST(ScriptPasses, AFunctionShowsOneCallAlsoInARecursionAndALongStatementIsNoLoop) {
    const Trace trace = trace_of_source("\n"
                                        "local function down(n)\n"
                                        "if n == 0 then\n"
                                        "return 0\n"
                                        "end\n"
                                        "local rest = down(n - 1)\n"
                                        "return rest + n\n"
                                        "end\n"
                                        "function move()\n"
                                        "local a = math.max(1,\n"
                                        "down(2))\n"
                                        "return a, a\n"
                                        "end");
    for (int step = 1; step <= static_cast<int>(trace.steps.size()); ++step) {
        const ListingState state = listing_at(trace, step);
        EXPECT_FALSE(state.lines[3] != nullptr && state.lines[5] != nullptr)
            << "both branches, in step " << step;
        EXPECT_LE(state.passes.size(), 1U);
    }
    EXPECT_THAT(shown_at(trace, 1000), testing::IsSupersetOf({"2: n = 2", "6: rest = 1", "call 1 of 3"}));
}

} // namespace
} // namespace tileprobe::test

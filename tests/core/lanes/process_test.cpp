// Lanes in other processes: Python, JavaScript and exec:.

#include "core/analysis/search/failure_map.hpp"
#include "core/analysis/search/hunt.hpp"
#include "core/lanes/lanes.hpp"
#include "core/lanes/program.hpp"
#include "core/model/text.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"

#include <thread>

namespace tileprobe::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class ProcessLanes : public testing::Test {
protected:
    Lane script(const std::string& file, std::string_view source) const {
        return open_lane(folder.write(file, source), {}, Trust::given);
    }

    /// An exec: lane. It is in Python, as not every system has a shell. say() and complain() add no line
    /// break.
    Lane command(std::string_view source) const {
        folder.write("my program.py", fmt::format("import json, os, subprocess, sys, time\n"
                                                  "def say(text): os.write(1, text.encode())\n"
                                                  "def complain(text): os.write(2, text.encode())\n{}\n",
                                                  source));
        const std::string python = program_of("any.py", {})->words.front();
        return open_lane("exec:" + command_text({python, "my program.py"}), folder.path(), Trust::given);
    }

    /// A program that greets, and runs `body` for each question, whose number is n.
    Lane answering(std::string_view body) const {
        return command(fmt::format(R"(say('{{"tileprobe":1}}\n')
for line in sys.stdin:
    n = json.loads(line)['ask']
    {})",
                                   body));
    }

    std::string failure_of(const Lane& lane) const {
        try {
            lane.resolve(room, request);
        } catch (const LaneFailure& failure) {
            return failure.what();
        }
        return "no failure";
    }

    /// "LINE: work", or the sentence of a step that has no work.
    std::vector<std::string> steps_of(const Lane& lane) const {
        Trace trace;
        lane.resolve(room, request, trace);
        std::vector<std::string> steps(trace.steps.size());
        std::transform(trace.steps.begin(), trace.steps.end(), steps.begin(), [](const Step& step) {
            return fmt::format("{}: {}", step.line, step.work.empty() ? step.text : step.work);
        });
        return steps;
    }

    TempFolder folder;
    Grid room = grid_of({"..#", "###"});
    Request request{{{4, 2}, {8, 6}}, {3, 1}};
};

TEST_F(ProcessLanes, PythonIsTracedLineByLineWithItsImports) {
    folder.write("helper.py", "STEP = 2\n");
    const Lane lane = script("mine.py", "import helper\n"
                                        "totals = {'hits': 0}\n"
                                        "def twice(a):\n"
                                        "    return a * helper.STEP\n"
                                        "def move(box, dx, dy, grid):\n"
                                        "    x = (box.x +\n"
                                        "         twice(dx))\n"
                                        "    if grid.solid(2, 0):\n"
                                        "        totals['hits'] = 1\n"
                                        "    print('at', x)\n"
                                        "    return x, box.y\n"
                                        "if __name__ == '__main__':\n"
                                        "    raise SystemExit\n");
    EXPECT_THAT(steps_of(lane), ElementsAre("5: box.x = 4, box.y = 2, box.w = 8, box.h = 6, dx = 3, dy = 1",
                                            "6: Calls twice.", "3: a = 3", "4: Returns.", "6: x = 10",
                                            "8: Cell (2, 0) is solid.", "9: totals.hits = 1",
                                            "10: Note: at 10.0", "11: (10, 2)"));
}

TEST_F(ProcessLanes, JavaScriptShowsItsReadsAndPrintsAsAScriptOrAModule) {
    folder.write("helper.cjs", "exports.step = 2;\n");
    for (const auto& [file, first_line] : {std::pair("a.js", "const helper = require('./helper.cjs');"),
                                           {"b.js", "import helper from './helper.cjs';"}}) {
        const Lane lane =
            script(file, std::string(first_line) + "\nfunction move(box, dx, dy, grid) {\n"
                                                   "  const hit = grid.solid(2, 0);\n"
                                                   "  console.log('hit', hit);\n"
                                                   "  return [box.x + helper.step, box.y];\n}\n");
        EXPECT_THAT(steps_of(lane), ElementsAre("3: Cell (2, 0) is solid.", "4: Note: hit true", "2: (6, 2)"))
            << file;
    }
}

TEST_F(ProcessLanes, AFailureHasTheProgramsOwnErrorAndLine) {
    folder.write("other.py", "def bad():\n    return 1 / 0\n");
    const std::string python = "import os, other\ndef move(box, dx, dy, grid):\n    ";
    const std::string javascript = "\nfunction move(box, dx, dy, grid) {\n  ";
    const std::vector<std::array<std::string, 3>> cases{
        {"a.py", python + "return box.z, 0", "a.py:3: AttributeError"},
        {"a.py", python + "return other.bad()",
         "a.py:3: ZeroDivisionError: division by zero (in other.py:2)"},
        {"a.py", python + "return = 1", "a.py:3: SyntaxError"},
        {"a.py", python + "return float('nan'), 0", "a.py:3: move returned x = nan"},
        {"a.py", python + "pass", "a.py:3: move must return a tuple"},
        {"a.py", python + "return grid.solid(0.5, 0)",
         "a.py:3: ValueError: the grid was asked for the cell (0.5, 0)"},
        {"a.py", python + "while True: pass", "a.py:3: still running after 2 seconds"},
        {"a.py", python + "os._exit(7)", "exited with status 7"},
        {"a.py", python + "os.abort()", "a.py\", line 3 in move"},
        {"a.py", "\nimport no_such_module", "a.py:2: ModuleNotFoundError"},
        {"a.py", "x = 1", "must define the function move"},
        {"a.js", javascript + "return box.z.z; }", "a.js:3: TypeError"},
        {"a.js", javascript + "return = 1; }", "a.js:3: SyntaxError"},
        {"a.mjs", javascript + "return = 1; }", "a.mjs:3: SyntaxError"},
        {"a.js", javascript + "return [0, NaN]; }", "a.js:2: RangeError: move returned y = NaN"},
        {"a.js", javascript + "for (;;);\n}", "a.js:3: still running after 2 seconds"},
        {"a.js", javascript + "for (let row = 0; ; row -= 9) grid.solid(0, row); }",
         "a.js:3: it looks at cell (0, -"},
        {"a.js", javascript + "return [0, 0];\n", "a.js:3: SyntaxError"},
        {"a.js", javascript + "console.log('my reason'); process.exit(3); }", "It printed: my reason"},
        {"a.mjs", "\nimport './none.js';\n" + javascript + "}", "a.mjs:2: Error: Cannot find module"},
        {"a.js", "", "must define the function move"}};
    for (const auto& [file, source, expected] : cases) {
        EXPECT_THAT(failure_of(script(file, source)), HasSubstr(expected)) << source;
    }
}

TEST_F(ProcessLanes, AProgramThatBreaksTheProtocolIsToldHow) {
    EXPECT_THAT(failure_of(open_lane("exec:no-such-program-at-all", {}, Trust::given)),
                AllOf(HasSubstr("could not be started"), HasSubstr("no such file")));
    EXPECT_THAT(failure_of(command(R"(say('{"tileprobe":2}\n'))")), HasSubstr("speaks version 2"));
    EXPECT_THAT(failure_of(answering(R"(complain('oops\n'); os._exit(3))")),
                HasSubstr("exited with status 3. It printed: oops"));
    EXPECT_THAT(failure_of(answering("complain('oo'); time.sleep(0.2); complain('ps'); os._exit(3)")),
                HasSubstr("It printed: oops"));
    EXPECT_THAT(failure_of(command(R"(complain('oops\n'); say('{"tileprobe":1}\n'); os._exit(3))")),
                HasSubstr("It printed: oops"));
    EXPECT_THAT(failure_of(answering(R"(say('{"answer":%d,"x":nan,"y":0}\n' % n))")), HasSubstr("no NaN"));
    EXPECT_THAT(failure_of(answering(R"(say('{"answer":%d,"x":1}\n' % n))")), HasSubstr(R"("y" is missing)"));
    EXPECT_THAT(failure_of(answering("pass")), HasSubstr("gave no answer to question 1 within 5 seconds"));
    EXPECT_THAT(failure_of(answering(R"(say('{"answer":%d,"needs":[0,0,0,0]}\n' % n))")),
                HasSubstr("has them all"));
}

TEST_F(ProcessLanes, WhatAProgramStartsEndsWithIt) {
    // The grandchild counts in a file for as long as it lives.
    folder.write("count.py", "import time\nwhile True:\n"
                             "    with open('count', 'a') as file: file.write('.')\n    time.sleep(0.01)\n");
    EXPECT_THAT(failure_of(answering("subprocess.Popen([sys.executable, 'count.py'])\n"
                                     "    while not os.path.exists('count'): time.sleep(0.01)\n"
                                     "    os._exit(3)")),
                HasSubstr("status 3"));
    const auto has_stopped = [&] {
        const std::string before = read_file(folder.path() / "count");
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        return read_file(folder.path() / "count") == before;
    };
    EXPECT_TRUE(has_stopped() || has_stopped() || has_stopped());
}

TEST_F(ProcessLanes, StrayOutputIsShownAndDoesNoHarm) {
    const Lane lane =
        answering(R"(say('{"x":9,"y":9}\n'); say('no {break} '); say('{"answer":%d,"x":5,"y":2}\n' % n))");
    EXPECT_EQ(lane.resolve(room, request).to, (Vec2{5, 2}));
    EXPECT_THAT(steps_of(lane), ElementsAre(R"(1: Note: {"x":9,"y":9})", "1: Note: no {break}", "1: (5, 2)"));
}

TEST_F(ProcessLanes, AScriptMayLookFarFromTheBox) {
    Grid wide({90, 1}, {.tile = {16, 16}});
    wide.set(Cell{80, 0}, true);
    const Lane lane =
        script("far.py", "def move(box, dx, dy, grid):\n"
                         "    try:\n        return [grid.solid(col, 0) for col in range(90)].index(True), 0\n"
                         "    except BaseException:\n        return -1, -1\n");
    for (int frame = 1; frame <= 2; ++frame) { // The first question has the whole level.
        const Outcome outcome = lane.resolve(wide, request);
        EXPECT_EQ(outcome.to, (Vec2{80, 0}));
        EXPECT_EQ(outcome.reads, 90U);
    }
}

TEST_F(ProcessLanes, AListOfWallsThatTheFirstCallMakesIsWhole) {
    Grid wide({90, 1}, {.tile = {16, 16}});
    wide.set(Cell{80, 0}, true);
    const std::string source =
        "let walls;\nfunction move(box, dx, dy, grid) {\n"
        "  if (!walls) { walls = []; for (let col = 0; col < 90; ++col) walls.push(grid.solid(col, 0)); }\n"
        "  return [walls.indexOf(true), 0];\n}";
    EXPECT_EQ(script("a.js", source).resolve(wide, request).to.x, 80);
    EXPECT_EQ(script("a.js", source).resolve_all(std::vector<Query>{{&wide, request}}).at(0).get().to.x, 80);
}

TEST_F(ProcessLanes, OrdinaryCodeIsNotMisread) {
    folder.write("token.py", "raise SystemExit\n");
    for (const auto& [file, source] :
         {std::pair("a.py", "def move(box, dx, dy, grid, y=7): return 0, y"),
          {"a.py", "def move(box, dx, dy, grid, *, y=7): return 0, y"},
          {"a.py", "def move(box, dx, dy, grid, kept=None): return 0, kept.get('y', 7)"},
          {"a.js", "function move(box, dx, dy, grid, y = 7) { return [0, y]; }"},
          {"a.js", "function move(box, dx, dy, grid, kept = null) { return [0, kept.y ?? 7]; }"},
          {"a.js", "function move(box, dx, dy, grid, {a = 1, b = 2} = {a: 0}) { return [0, 7 * a]; }"},
          {"a.py", "import codecs, sys\nsys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())\n"
                   "def move(box, dx, dy, grid): return print('a') or 0, 7"},
          {"a.js", "important = 7;\nfunction move() { return [0, important]; }"}}) {
        EXPECT_EQ(script(file, source).resolve(room, request).to.y, 7) << source;
    }
}

TEST_F(ProcessLanes, WhatPythonLogsOrLeavesUnendedIsShownAtItsLine) {
    const Lane lane = script("a.py", "import logging, sys\n"
                                     "logging.basicConfig(stream=sys.stdout, format='%(message)s')\n"
                                     "def move(box, dx, dy, grid):\n"
                                     "    logging.warning('one')\n"
                                     "    print('two', end='')\n"
                                     "    return 0, 0\n");
    EXPECT_THAT(steps_of(lane), AllOf(testing::Contains("4: Note: one"), testing::Contains("5: Note: two")));
}

TEST_F(ProcessLanes, JavaScriptReadsKindsWhoseNumbersHaveTwoDigits) {
    std::vector<LegendEntry> legend;
    for (const char* character : {"1", "2", "3", "4"}) {
        legend.push_back({character, {{Box{{0, 0}, {4, 4}}}}});
    }
    const Grid level = Grid::from_rows({"4.#"}, {.tile = {16, 16}}, legend);
    const Lane lane = script(
        "a.js", "const move = (box, dx, dy, grid) => [Number(grid.kind(0, 0)), Number(grid.solid(2, 0))];");
    EXPECT_EQ(lane.resolve(level, request).to, (Vec2{4, 1}));
}

TEST_F(ProcessLanes, ACrashInABatchIsPutDownToItsOwnRequest) {
    const Lane lane = script("a.js", "const move = box => box.x === 2 ? process.exit(9) : [box.x, 0];");
    std::vector<Query> queries(5, {&room, request});
    for (std::size_t index = 0; index < queries.size(); ++index) {
        queries[index].request.box.pos.x = static_cast<double>(index);
    }
    const std::vector<Reply> replies = lane.resolve_all(queries);
    ASSERT_EQ(replies.size(), 3U);
    EXPECT_EQ(replies[1].get().to, (Vec2{1, 0}));
    EXPECT_THROW(replies[2].get(), LaneOverrun);
    EXPECT_EQ(lane.resolve(room, request).to, (Vec2{4, 0})) << "it is started again";
}

TEST_F(ProcessLanes, HuntsAndMapsGiveWhatTheSameFunctionGivesInLua) {
    const auto results_in = [&](const std::string& ending) {
        const Lane lane = open_lane("axis-sweep." + ending, source_path("examples/scripts"), Trust::given);
        Running<Hunt> hunt(
            2, HuntSpec{.lanes = {lane}, .rules = {.features = {.slopes = true}}, .cases = 2'000});
        Running<FailureMap> map(
            2, MapSpec{room, lane, Lane("grid-probe"), {6, 6}, {9, 7}, 1, room.bounds(), {48, 32}});
        MapPicture picture;
        map.finish().refresh(picture);
        EXPECT_GT(picture.counts[Category::differs], 0);
        EXPECT_TRUE(hunt.finish().found());
        return std::pair(hunt->cases_judged(), picture.categories);
    };
    const auto in_lua = results_in("lua");
    EXPECT_EQ(results_in("py"), in_lua);
    EXPECT_EQ(results_in("js"), in_lua);
}

TEST_F(ProcessLanes, ARequestWithNoPatienceIsAskedOnceAndCollectedLater) {
    const Lane lane = answering(R"(with open('log', 'ab') as log: log.write(b'asked\n')
    while not os.path.exists('go'): time.sleep(0.01)
    say('{"answer":%d,"x":5,"y":2}\n' % n))");
    const Scene scene = scene_of({"..."}, request.box, {{}});
    tileprobe::Run run(scene, {Lane("swept"), lane});
    run.set_patience(Patience::none);
    EXPECT_THROW(run.advance(1), LanePending);
    EXPECT_THROW(run.advance(1), LanePending);
    folder.write("go", "");
    while (!run.finished()) {
        try {
            run.advance(1);
        } catch (const LanePending&) {
            EXPECT_EQ(run.frames_done(), 0);
        }
    }
    EXPECT_EQ(run.lanes()[0].frames.size(), 1U);
    EXPECT_EQ(run.lanes()[1].position, (Vec2{5, 2}));
    EXPECT_EQ(read_file(folder.path() / "log"), "asked\n");
}

TEST(CommandNames, AreSplitWithoutAShellAndFollowTheirScene) {
    const CommandName name(R"(exec:run  "a b" 'c"d' $HOME;x C:\dir "")");
    EXPECT_THAT(name.words, ElementsAre("run", "a b", "c\"d", "$HOME;x", "C:\\dir", ""));
    EXPECT_EQ(CommandName(name.text()).words, name.words);
    EXPECT_THAT([] { builtin_lane("exec:run 'a"); }, refuses("closing '"));
    EXPECT_THAT([] { builtin_lane("exec: "); }, refuses("expected a command"));
    EXPECT_THAT([] { builtin_lane("exec:a\nb"); }, refuses("printable"));

    const TempFolder folder;
    std::vector<std::string> lanes{"exec:./run x", "mine.py"};
    rebase_scripts(lanes, folder.path() / "my game", folder.path());
    EXPECT_THAT(lanes, ElementsAre(R"(exec:-C "my game" ./run x)", "my game/mine.py"));
    EXPECT_EQ(program_of(lanes.front(), folder.path())->folder, real_path(folder.path() / "my game"));
    rebase_scripts(lanes, folder.path(), folder.path() / "my game");
    EXPECT_THAT(lanes, ElementsAre("exec:./run x", "mine.py"));
}

} // namespace
} // namespace tileprobe::test

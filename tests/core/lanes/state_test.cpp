// A script's state, which behaves the same in Lua, Python and JavaScript.

#include "core/analysis/search/excerpt.hpp"
#include "core/analysis/search/hunt.hpp"
#include "core/analysis/search/shrink.hpp"
#include "core/io/scene/scene_file.hpp"
#include "core/io/scene/state_field.hpp"
#include "core/lanes/lanes.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"

namespace tileprobe::test {
namespace {

/// The same two scripts in one language.
struct StatefulScripts {
    const char* file;
    /// Counts frames in `n`, keeps a list, moves by `n`, and is on the ground in even frames.
    const char* counter;
    /// Moves freely and counts, but goes 5 px too far once it has counted to 3.
    const char* third_time;
    const char* keeps_a_function;
};

constexpr std::array stateful_scripts{
    StatefulScripts{"a.lua",
                    "function move(box, dx, dy, grid, state)\nstate.n = (state.n or 0) + 1\nstate.seen = "
                    "{state.n, {on = true}}\n"
                    "return box.x + state.n, box.y, nil, nil, state.n % 2 == 0 end",
                    "function move(box, dx, dy, grid, state) state.n = (state.n or 0) + 1\n"
                    "return box.x + dx + (state.n >= 3 and 5 or 0), box.y + dy end",
                    "function move(box, dx, dy, grid, state)\nstate.f = print\nreturn 0, 0 end"},
    StatefulScripts{"a.py",
                    "def move(box, dx, dy, grid, state):\n  n = state['n'] = state.get('n', 0) + 1\n  "
                    "state['seen'] = [n, {'on': True}]\n"
                    "  return box.x + n, box.y, None, None, n % 2 == 0\n",
                    "def move(box, dx, dy, grid, state):\n  state['n'] = state.get('n', 0) + 1\n"
                    "  return box.x + dx + (5 if state['n'] >= 3 else 0), box.y + dy\n",
                    "def move(box, dx, dy, grid, state):\n  state['f'] = print\n  return 0, 0\n"},
    StatefulScripts{"a.js",
                    "function move(box, dx, dy, grid, state) {\nconst n = state.n = (state.n ?? 0) + "
                    "1;\nstate.seen = [n, {on: true}];\n"
                    "return [box.x + n, box.y, null, null, n % 2 === 0]; }",
                    "const move = (box, dx, dy, grid, state) => { state.n = (state.n ?? 0) + 1;\n"
                    "return [box.x + dx + (state.n >= 3 ? 5 : 0), box.y + dy]; };",
                    "function move(box, dx, dy, grid, state) {\nstate.f = Math.max;\nreturn [0, 0]; }"}};

void PrintTo(const StatefulScripts& scripts, std::ostream* out) {
    *out << scripts.file;
}

class ScriptState : public testing::TestWithParam<StatefulScripts> {
protected:
    Lane lane_of(const char* source) const {
        return open_lane(folder.write(GetParam().file, source), {}, Trust::given);
    }

    TempFolder folder;
    Scene scene = scene_of({"........"}, {{0, 0}, {8, 8}}, {{.delta = {1, 0}, .frames = 4}});
};

TEST_P(ScriptState, IsKeptForEachLaneAndAnyFrameCanBeTracedAgain) {
    const Lane lane = lane_of(GetParam().counter);
    tileprobe::Run run(scene, {lane, lane});
    run.finish();
    EXPECT_EQ(run.lanes()[1].position, (Vec2{10, 0}));
    EXPECT_EQ(state_json(run.outcome(1, 4).state), R"({"n":4,"seen":[4,{"on":true}]})");
    EXPECT_TRUE(run.is_on_ground(0, 2));
    EXPECT_FALSE(run.is_on_ground(0, 3));

    const FrameReport second = report_frame(run, 0, 2).value();
    EXPECT_EQ(second.not_repeatable, std::nullopt);
    const std::vector<Value> at_end = variables_at(second.trace, static_cast<int>(second.trace.steps.size()));
    EXPECT_THAT(at_end, testing::Contains(testing::Truly([](const Value& value) {
                    return value.name == "state.n" && value_text(value) == "2";
                })));
}

TEST_P(ScriptState, IsSeededFromALogsOtherColumns) {
    scene.lockstep = true;
    scene.moves = {
        {.recorded = Vec2{}, .ground = true, .logged = {{"mode", "ru\"n"}, {"n", "7"}, {"wet", "True"}}},
        {.recorded = Vec2{}}};
    tileprobe::Run run(scene, {Lane("recorded"), lane_of(GetParam().counter)});
    run.finish();
    EXPECT_EQ(state_json(run.request(1, 1)->state), R"({"mode":"ru\"n","n":7,"wet":true})");
    EXPECT_EQ(state_json(run.outcome(1, 2).state),
              R"({"ground":true,"mode":"ru\"n","n":9,"seen":[9,{"on":true}],"wet":true})");
    EXPECT_TRUE(run.request(0, 1)->state.empty());
}

TEST_P(ScriptState, GoesWithAShrunkSceneThroughItsFile) {
    const Lane lane = lane_of(GetParam().third_time);
    tileprobe::Run run(scene, {lane});
    const Scene small = Running<Shrink>(1, counterexample_at(run.finish(), 0, 3).value(), ShrinkRules{})
                            .finish()
                            .best()
                            .scene;
    ASSERT_EQ(small.frame_count(), 1);
    const Scene read = parse_scene(scene_text(small)).scene;
    EXPECT_EQ(state_json(read.moves.front().state), R"({"n":2})");
    EXPECT_EQ(tileprobe::Run(read, {lane}).finish().lanes().front().faults[Kind::teleported], 1);
}

TEST_P(ScriptState, StartsEmptyInEachCaseOfAHuntOnAnyThreads) {
    const HuntSpec spec{.lanes = {lane_of(GetParam().third_time)}, .kind = Kind::teleported, .cases = 2'000};
    Running<Hunt> alone(0, spec);
    Running<Hunt> together(3, spec);
    EXPECT_GE(alone.finish().found().value().frame, 3);
    EXPECT_EQ(together.finish().found().value().scene, alone->found().value().scene);
}

TEST_P(ScriptState, ThatCannotBeKeptIsAnErrorThatNamesTheField) {
    tileprobe::Run run(scene, {lane_of(GetParam().keeps_a_function)});
    EXPECT_THAT(run.finish().lanes().front().stop.value().message,
                testing::AnyOf(testing::ContainsRegex(GetParam().file + std::string(":1: .*state.f is")),
                               testing::ContainsRegex(GetParam().file + std::string(":3: .*state.f is"))));
}

INSTANTIATE_TEST_SUITE_P(Languages, ScriptState, testing::ValuesIn(stateful_scripts));

TEST(Remainders, AreNoFaultInWholePixels) {
    const Lane lane = open_lane("remainder.lua", source_path("examples/scripts"));
    Running<Hunt> hunt(
        2, HuntSpec{.lanes = {lane}, .rules = {.conventions = {.whole_pixels = true}}, .cases = 4'000});
    EXPECT_FALSE(hunt.finish().found());
}

} // namespace
} // namespace tileprobe::test

// The scenes in tests/data/reports are modelled on public bug reports.

#include "core/io/scene/scene_file.hpp"
#include "tests/support/scenes.hpp"

#include <nlohmann/json.hpp>

namespace tileprobe::test {
namespace {

TEST(Reports, GiveTheirExpectedFaultsAndSweptHasNone) {
    const Path folder = source_path("tests/data/reports");
    const nlohmann::json reports = nlohmann::json::parse(read_file(folder / "expected.json"));
    ASSERT_EQ(reports.size(), 16U);
    for (const auto& report : reports.items()) {
        SCOPED_TRACE(report.key());
        const Scene scene = load_scene(folder / report.key()).scene;
        const auto run = played(scene);

        nlohmann::json faults;
        for (const FrameRecord& frame : run.lanes()[0].frames) {
            faults.push_back(nlohmann::json::array());
            for (const Kind kind : all_kinds) {
                if (frame.faults.has(kind)) {
                    faults.back().push_back(kind_name(kind));
                }
            }
        }
        EXPECT_EQ(faults, report.value()["recorded_faults"]);

        const LaneRun& swept = run.lanes()[1];
        EXPECT_NEAR(swept.position.x, report.value()["swept_end"][0].get<double>(), 1e-6);
        EXPECT_NEAR(swept.position.y, report.value()["swept_end"][1].get<double>(), 1e-6);
        EXPECT_THAT(swept.faulty_frames, testing::IsEmpty());
    }
}

} // namespace
} // namespace tileprobe::test

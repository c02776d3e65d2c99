// The cases in tests/data/tutorial hold what the two tutorials' own code computes.

#include "core/io/scene/scene_file.hpp"
#include "core/model/text.hpp"
#include "tests/support/scenes.hpp"

#include <nlohmann/json.hpp>

namespace tileprobe::test {
namespace {

nlohmann::json cell_as_json(Cell cell) {
    return {cell.col, cell.row};
}

nlohmann::json as_tutorial_entry(const FrameReport& report, bool with_intersections) {
    if (report.outcome.out_of_bounds) {
        return {{"out_of_bounds", cell_as_json(*report.outcome.out_of_bounds)}};
    }
    nlohmann::json entry{{"to", {report.outcome.to.x, report.outcome.to.y}},
                         {"blocked", {report.outcome.blocked.x, report.outcome.blocked.y}},
                         {"reads", nlohmann::json::array()}};
    for (const Cell cell : report.trace.reads) {
        entry["reads"].push_back(cell_as_json(cell));
    }
    if (with_intersections) {
        entry["intersections"] = nlohmann::json::array();
        for (const Step& step : report.trace.steps) {
            for (const Value& value : step.values) {
                if (value.name == "overlap") {
                    const Box overlap = std::get<Box>(value.content);
                    entry["intersections"].push_back(
                        {overlap.pos.x, overlap.pos.y, overlap.size.x, overlap.size.y});
                }
            }
        }
    }
    return entry;
}

void expect_tutorial_cases(std::string_view file, bool with_intersections) {
    const std::string text = read_file(source_path("tests/data/tutorial") / file);
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    ASSERT_EQ(lines.size(), 120U);
    for (const std::string_view line : lines) {
        const nlohmann::json tutorial = nlohmann::json::parse(line);
        const Scene scene = parse_scene(tutorial["scene"].dump()).scene;
        const auto run = played(scene);
        int frame = 0;
        for (const nlohmann::json& expected : tutorial["expect"]) {
            ++frame;
            ASSERT_EQ(as_tutorial_entry(report_frame(run, 0, frame).value(), with_intersections), expected)
                << "in frame " << frame << " of\n"
                << scene_text(scene);
        }
    }
}

TEST(Tutorial, GridProbeMatchesTheOriginalExactly) {
    expect_tutorial_cases("grid-probe.jsonl", false);
}

TEST(Tutorial, RectIntersectionMatchesTheOriginalExactly) {
    expect_tutorial_cases("rect-intersection.jsonl", true);
}

} // namespace
} // namespace tileprobe::test

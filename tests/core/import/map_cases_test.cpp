// Other people's maps are not part of the project. They are in maps/ of the outside cases, whose
// expected.tsv has a row for each layer, with its tile size and a summary of its solid cells.

#include "core/import/map_import.hpp"
#include "core/model/text.hpp"
#include "tests/support/scenes.hpp"

#include <fmt/ranges.h>

#include <cstdlib>

namespace tileprobe::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// What follows "key=" among a row's notes.
std::optional<std::string> case_note(std::string_view notes, const std::string& key) {
    for (const std::string_view note : split(notes, ';')) {
        if (trimmed(note).starts_with(key + "=")) {
            return std::string(trimmed(note).substr(key.size() + 1));
        }
    }
    return std::nullopt;
}

/// The columns from solid_count to sum_row.
std::string solid_summary(const Grid& grid) {
    CellRange box;
    Pair<std::int64_t> sum;
    for (const Cell cell : grid.range()) {
        if (grid.solid(cell)) {
            box = hull(box, range_between(cell, cell));
            sum = sum + Pair<std::int64_t>{cell.col, cell.row};
        }
    }
    const std::string corners = box.empty() ? "   "
                                            : fmt::format("{} {} {} {}", box.cols.first, box.rows.first,
                                                          box.cols.last, box.rows.last);
    return fmt::format("{} {} {} {}", grid.solid_count(), corners, sum.x, sum.y);
}

void check_map_case(const Path& folder, const std::vector<std::string_view>& row) {
    const Path file = folder / to_path(row[0]);
    const std::string_view notes = row[12];
    EXPECT_EQ(file_kind(file, read_file(file)), FileKind::map);
    if (row[5] == "REFUSE") {
        EXPECT_THAT([&] { open_map(file); }, refuses(case_note(notes, "orientation").value()));
        return;
    }
    const Imported imported = build_scene(open_map(file), {.level = std::string(row[1]),
                                                           .layers = {std::string(row[2])},
                                                           .property = case_note(notes, "property"),
                                                           .whole_cells = true});
    const Grid& grid = imported.scene.grid;
    EXPECT_EQ(solid_summary(grid), fmt::format("{}", fmt::join(row.begin() + 5, row.begin() + 12, " ")));
    EXPECT_FALSE(grid.overlaps(imported.scene.box));
    if (const std::optional<std::string> empty = case_note(notes, "empty")) {
        EXPECT_THAT(imported.remarks, Contains(note_says(quote(*empty) + " as empty")));
        EXPECT_EQ(fmt::format("{}x{}", grid.size().x, grid.size().y), case_note(notes, "grid"));
    } else {
        EXPECT_EQ(fmt::format("{}", grid.tile()), fmt::format("({}, {})", row[3], row[4]));
    }
    if (const std::optional<std::string> offset = case_note(notes, "offset")) {
        EXPECT_THAT(imported.warnings,
                    Contains(note_says(fmt::format("offset of ({})", fmt::join(split(*offset, ','), ", ")))));
    }
    if (const std::optional<std::string> group = case_note(notes, "group")) {
        EXPECT_EQ(imported.layer, fmt::format("{}/{}", *group, row[2]));
    }
}

TEST(MapCases, EveryRowHolds) {
    const Path folder = outside_cases("maps");
    if (folder.empty()) {
        GTEST_SKIP() << "TILEPROBE_CASES names no folder with maps/ in it";
    }
    const std::string table = read_file(folder / "expected.tsv");
    int checked = 0;
    for (const std::string_view line : split(table, '\n')) {
        if (line.empty() || line.starts_with("file\t")) {
            continue;
        }
        SCOPED_TRACE(line);
        const std::vector<std::string_view> row = split(line, '\t');
        ASSERT_EQ(row.size(), 13U);
        EXPECT_NO_THROW(check_map_case(folder, row));
        ++checked;
    }
    EXPECT_GT(checked, 0);
    RecordProperty("rows", checked);
}

} // namespace
} // namespace tileprobe::test

#include "core/io/report/check_text.hpp"

#include "core/analysis/cures.hpp"
#include "core/io/report/trace_text.hpp"
#include "core/model/readable.hpp"
#include "core/model/text.hpp"

namespace tileprobe {
namespace {

/// The last frame of the stretch from `first` on in which the lane has the same findings.
int end_of_stretch(const LaneRun& lane, int first) {
    const FrameRecord& start = *lane.frame(first);
    int last = first;
    for (const FrameRecord* next = lane.frame(last + 1);
         next != nullptr && next->faults == start.faults && next->notes == start.notes;
         next = lane.frame(last + 1)) {
        ++last;
    }
    return last;
}

std::string cures_text(const Run& run, std::size_t lane, int frame) {
    std::string names;
    for (const Cure& cure : find_cures(run, lane, frame)) {
        names += (names.empty() ? "" : ", ") + cure.lane.name();
    }
    return names.empty() ? "No single option or other algorithm cures this frame."
                         : fmt::format("Cures for frame {}: {}", frame, names);
}

std::string lane_findings(const Run& run, std::size_t index, TextStyle style) {
    // Notes must not crowd out faults, so each has its own allowance.
    int faults_left = 20;
    int notes_left = 5;
    std::uint64_t left_out = 0;

    const LaneRun& lane = run.lanes()[index];
    TextTable table;
    for (int first = 1, last = 0; lane.frame(first) != nullptr; first = last + 1) {
        last = end_of_stretch(lane, first);
        const FrameRecord& record = *lane.frame(first);
        if (!record.faults.any() && !record.notes.any()) {
            continue;
        }
        if (--(record.faults.any() ? faults_left : notes_left) < 0) {
            left_out += last - first + 1;
            continue;
        }
        const std::string frames =
            first == last ? fmt::format("frame {}", first) : fmt::format("frames {}-{}", first, last);
        // The kinds are the same throughout a stretch, but sizes and cells need not be.
        const std::string example = first == last ? "" : fmt::format("Frame {}: ", first);
        const FrameReport report = report_frame(run, index, first, Detail::findings).value();
        for (const Finding& finding : report.findings) {
            table.add_row({{frames},
                           {finding_tag(finding), finding.fault ? Tone::bad : Tone::quiet},
                           {example + shorten_numbers(finding.message)}});
        }
        if (record.faults.any()) {
            table.add_row({{""}, {""}, {cures_text(run, index, first), Tone::good}});
        }
    }
    if (lane.stop) {
        table.add_row(
            {{fmt::format("frame {}", lane.stop->frame)}, {"stopped", Tone::bad}, {lane.stop->message}});
    }
    std::string text = table.aligned(style, "  ");
    if (left_out > 0) {
        text +=
            fmt::format("  … and findings in {}; --json lists them all.\n", counted(left_out, "more frame"));
    }
    return text.empty() ? fmt::format("  {}\n", style(Tone::good, "No findings.")) : text;
}

TextTable::Entry faults_entry(const LaneRun& lane) {
    const std::string stopped = lane.stop ? fmt::format("stopped in frame {}", lane.stop->frame) : "";
    if (lane.faulty_frames.empty()) {
        return lane.stop ? TextTable::Entry{stopped, Tone::bad} : TextTable::Entry{"ok", Tone::good};
    }
    return {counts_text(lane.faults) + (lane.stop ? ", " : "") + stopped, Tone::bad};
}

} // namespace

std::string counts_text(const PerKind<int>& counts) {
    std::string text;
    for (const Kind kind : all_kinds) {
        if (counts[kind] > 0) {
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", counts[kind], kind_name(kind));
        }
    }
    return text.empty() ? "none" : text;
}

std::string check_text(const Run& run, TextStyle style) {
    std::string text;
    TextTable summary;
    summary.add_row({{"lane", Tone::quiet},
                     {"faults", Tone::quiet},
                     {"notes", Tone::quiet},
                     {"cells read a frame", Tone::quiet},
                     {"ends at", Tone::quiet}});
    for (std::size_t index = 0; index < run.lanes().size(); ++index) {
        const LaneRun& lane = run.lanes()[index];
        const std::string name = fmt::format("{} {}", lane_letter(index), printable(lane.lane.name()));
        const std::string blindness = blindness_text(lane.lane, run.scene().grid);
        text += fmt::format("{}\n{}{}\n", style(Tone::heading, name),
                            blindness.empty() ? "" : fmt::format("  {}\n", style(Tone::quiet, blindness)),
                            lane_findings(run, index, style));
        summary.add_row({{name},
                         faults_entry(lane),
                         {counts_text(lane.notes)},
                         {shorten_numbers(fmt::format("{}", lane.reads_per_frame()))},
                         {shorten_numbers(fmt::format("{}", lane.position))}});
    }
    text += summary.aligned(style);
    if (run.frame_count() == 0) {
        text += "\nThe scene has no moves, so there was nothing to judge.\n";
    } else if (run.first_difference()) {
        text +=
            fmt::format("\nFirst difference: frame {} of {}.\n", *run.first_difference(), run.frame_count());
    } else if (run.lanes().size() > 1) {
        text += "\nThe lanes agree in every frame that they played.\n";
    }
    return text;
}

void CheckTable::add(std::string_view file, const Run& run) {
    std::vector<TextTable::Entry> row{{std::string(file)}};
    for (const LaneRun& lane : run.lanes()) {
        const auto column = static_cast<std::size_t>(
            std::find(lanes_.begin(), lanes_.end(), lane.lane.name()) - lanes_.begin());
        if (column == lanes_.size()) {
            lanes_.push_back(lane.lane.name());
        }
        row.resize(std::max(row.size(), column + 2), {"-", Tone::quiet});
        row[column + 1] = faults_entry(lane);
    }
    rows_.push_back(std::move(row));
}

std::string CheckTable::text(TextStyle style) const {
    std::vector<TextTable::Entry> header{{"scene", Tone::heading}};
    for (const std::string& lane : lanes_) {
        header.push_back({lane, Tone::heading});
    }
    TextTable table;
    table.add_row(header);
    for (std::vector<TextTable::Entry> row : rows_) {
        row.resize(header.size(), {"-", Tone::quiet});
        table.add_row(std::move(row));
    }
    return table.aligned(style);
}

} // namespace tileprobe

#pragma once

// What `tileprobe grade` prints. docs/lessons.md describes it.

#include "core/analysis/search/counterexample.hpp"
#include "core/io/report/text_table.hpp"

namespace tileprobe {

struct TierGrade {
    std::string name;
    bool passed = false;
    std::optional<Counterexample> failure; ///< Empty also if the file could not be run.
    std::string message;                   ///< What goes wrong in that case.
};

/// One file's result, with every tier of the lesson.
struct Grade {
    std::string file;
    std::vector<TierGrade> tiers;
    std::optional<std::string> error; ///< Why it could not be run at all.

    bool passed() const;
};

// `grades` must not be empty.

std::string grades_text(const std::vector<Grade>& grades, TextStyle style);
std::string grades_csv(const std::vector<Grade>& grades);
/// One line.
std::string grade_json(const Grade& grade);

} // namespace tileprobe

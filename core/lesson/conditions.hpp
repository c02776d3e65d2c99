#pragma once

// A lesson's claims and goals, checked against a run.

#include "core/analysis/run.hpp"
#include "core/model/lesson.hpp"

namespace tileprobe {

/// A sentence on why `condition` does not hold in the finished `run`, or nothing if it holds.
std::optional<std::string> why_not(const Condition& condition, const Run& run);

struct Judgement {
    bool right = false;
    std::string sentence;
};

/// Whether the user has solved a page's Try. `lesson` is the scene as it was loaded, and `run` is the
/// finished run of the scene that the user is editing. If not, the sentence says what is still missing.
Judgement check_try(const Scene& lesson, std::size_t page, const Run& run);

/// "You may change the box's size and the moves."
std::string freedoms_sentence(const Freedoms& freedoms);

} // namespace tileprobe

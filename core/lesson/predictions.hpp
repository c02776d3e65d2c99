#pragma once

// The answers to a lesson's questions. They are never stored: the lane is run.

#include "core/lesson/conditions.hpp"

namespace tileprobe {

struct Answer {
    Vec2 end;                ///< The box's top-left corner when the frame is over.
    std::vector<Cell> cells; ///< Each cell that was read, once, in the order of reading.
    double margin = 0;       ///< How far off a guess may be: nobody drags to the exact pixel.
};

/// The answer to the page's Predict. Empty if the lane has not got to the page's frame.
std::optional<Answer> answer_to(const Page& page, const Run& run, Patience patience = Patience::waits);

Judgement check_position(const Answer& answer, Vec2 guess);
/// The order of `guess` does not matter.
Judgement check_cells(const Answer& answer, const std::vector<Cell>& guess);

} // namespace tileprobe

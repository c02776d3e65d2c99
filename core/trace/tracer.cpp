#include "core/trace/tracer.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace tileprobe {

void RecordingTracer::add(Step step) {
    if (step.at != LineKey{}) {
        const Listing& listing = trace_.listing;
        const auto line = std::find_if(listing.begin(), listing.end(),
                                       [&](const Line& each) { return each.key == step.at; });
        if (line == listing.end()) {
            throw std::logic_error(fmt::format("the listing has no line {}/{}", step.at.part, step.at.name));
        }
        step.line = static_cast<int>(line - listing.begin()) + 1;
        if (!trace_.steps.empty() && step.line <= trace_.steps.back().line) {
            step.flow = Flow::repeats;
        }
    }
    trace_.steps.push_back(std::move(step));
}

} // namespace tileprobe

#pragma once

// An algorithm is compiled once for each tracer. It reports a step as `trace(describe, values...)`,
// where `describe` is a function that turns the values into a Step.

#include "core/model/limits.hpp"
#include "core/trace/trace.hpp"

namespace tileprobe {

/// Never calls `describe`, so nothing is formatted or allocated, and the calls compile away.
struct SilentTracer {
    template <class Describe, class... Values>
    void operator()(const Describe& /*describe*/, const Values&... /*values*/) const {}
    void read(Cell /*cell*/) const {}
    static constexpr bool wants_reads() { return false; }
    void skipped_reads() const {}
    static constexpr std::string_view part() { return {}; }
};

/// Appends to a trace whose listing is already filled in.
class RecordingTracer {
public:
    explicit RecordingTracer(Trace& trace) : trace_(trace) {}

    template <class Describe, class... Values>
    void operator()(const Describe& describe, const Values&... values) {
        if (trace_.steps.size() < limits::trace_steps) {
            add(describe(values...));
        } else {
            ++trace_.steps_left_out;
        }
    }

    void read(Cell cell) {
        if (wants_reads()) {
            trace_.reads.push_back(cell);
        }
    }
    bool wants_reads() const { return trace_.reads.size() < limits::trace_reads; }
    void skipped_reads() { trace_.skips_reads = true; }
    /// The part of the listing that the last step was in.
    std::string_view part() const { return trace_.steps.empty() ? "" : trace_.steps.back().at.part; }

private:
    void add(Step step);

    Trace& trace_;
};

} // namespace tileprobe

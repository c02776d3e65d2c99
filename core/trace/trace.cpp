#include "core/trace/trace.hpp"

#include "core/model/limits.hpp"
#include "core/model/text.hpp"

namespace tileprobe {

std::string value_text(const Value& value) {
    return std::visit(
        []<class T>(const T& content) {
            if constexpr (std::is_same_v<T, Box>) {
                return fmt::format("({}, {}, {})", content.pos.x, content.pos.y, size_text(content.size));
            } else {
                return fmt::format("{}", content);
            }
        },
        value.content);
}

std::string values_text(const Step& step) {
    std::string text;
    for (const Value& value : step.values) {
        text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", value.name, value_text(value));
    }
    return text;
}

std::string left_out_text(const Trace& trace) {
    if (trace.steps_left_out > 0) {
        return fmt::format("{}{} more steps were left out; a trace keeps {}.",
                           trace.skips_reads ? "At least " : "", trace.steps_left_out, limits::trace_steps);
    }
    return trace.skips_reads
               ? fmt::format("After {} reads, the steps that could not move the box were left out.",
                             limits::trace_reads)
               : "";
}

} // namespace tileprobe

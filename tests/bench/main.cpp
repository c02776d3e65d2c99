#include "core/io/report/text_table.hpp"
#include "tests/bench/targets.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <iostream>
#include <map>
#include <optional>

namespace tileprobe::bench {
namespace {

/// Keeps each benchmark's best repetition: whatever else the machine does can only make one slower.
class TargetReporter final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        PrintBasicContext(&std::cerr, context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) {
                continue;
            }
            const benchmark::BenchmarkName& name = run.run_name;
            Result& best = results_[name.function_name + (name.args.empty() ? "" : "/" + name.args)];
            if (const auto rate = run.counters.find("items_per_second"); rate != run.counters.end()) {
                best.rate = std::max(best.rate, rate->second.value);
            }
            if (const auto bytes = run.counters.find("bytes"); bytes != run.counters.end()) {
                best.bytes = bytes->second.value;
            }
        }
    }

    void Finalize() override { std::cout << '\n' << times().aligned({}) << '\n' << verdicts().aligned({}); }

private:
    struct Result {
        double rate = 0;
        std::optional<double> bytes;
    };

    std::optional<double> figure(std::string_view name, Measure measure) const {
        const auto found = results_.find(name);
        if (found == results_.end()) {
            return std::nullopt;
        }
        if (measure == Measure::bytes) {
            return found->second.bytes;
        }
        return measure == Measure::time ? 1e9 / found->second.rate : found->second.rate;
    }

    TextTable times() const {
        TextTable table;
        table.add_row({{"benchmark"}, {"ns an item"}, {"bytes"}});
        for (const auto& [name, result] : results_) {
            table.add_row({{name},
                           {result.rate > 0 ? fmt::format("{:.1f}", 1e9 / result.rate) : ""},
                           {result.bytes ? fmt::format("{:.0f}", *result.bytes) : ""}});
        }
        return table;
    }

    TextTable verdicts() const {
        TextTable table;
        table.add_row({{"what"}, {"measured"}, {"target"}, {""}});
        for (const Target& target : targets) {
            const std::optional<double> own = figure(target.benchmark, target.measure);
            const std::optional<double> base =
                target.relative_to.empty() ? 1 : figure(target.relative_to, target.measure);
            const bool at_least = target.measure == Measure::speed;
            const std::string limit =
                target.limit ? fmt::format("{} {}", at_least ? "≥" : "≤", *target.limit) : "";
            if (!own || !base) {
                table.add_row({{std::string(target.what)}, {""}, {limit}, {"not run"}});
                continue;
            }
            const double value = *own / *base;
            const bool met = at_least ? value >= target.limit : value <= target.limit;
            table.add_row({{std::string(target.what)},
                           {fmt::format("{:.2f}", value)},
                           {limit},
                           {!target.limit ? ""
                            : met         ? "met"
                                          : "MISSED"}});
        }
        return table;
    }

    std::map<std::string, Result, std::less<>> results_;
};

} // namespace
} // namespace tileprobe::bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    tileprobe::bench::TargetReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::Shutdown();
}

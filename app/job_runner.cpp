#include "app/job_runner.hpp"

#include <fmt/format.h>

namespace tileprobe {

void JobRunner::declare(Arguments& arguments) {
    arguments.add({"--threads", "N", "How many threads to use; by default one for each core"}, threads_, 1,
                  1'024);
}

void JobRunner::finish(Job& job, std::string_view activity, Console& console) const {
    Workers workers(job, threads_.value_or(available_threads()));
    while (!workers.wait(std::chrono::milliseconds(100))) {
        console.progress(fmt::format("{} {}%", activity, static_cast<int>(job.progress() * 100)));
    }
    console.progress("");
}

} // namespace tileprobe

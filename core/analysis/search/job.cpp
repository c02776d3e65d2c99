#include "core/analysis/search/job.hpp"

#include <algorithm>
#include <system_error>

namespace tileprobe {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): each thread has its own.
thread_local const std::atomic<bool>* cancellation = nullptr;

} // namespace

bool job_is_cancelled() {
    return cancellation != nullptr && *cancellation;
}

int available_threads() {
#ifdef __EMSCRIPTEN__
    return 0;
#else
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
#endif
}

Workers::Workers(Job& job, int threads) : job_(job) {
    threads_.reserve(threads);
    try {
        for (int count = 0; count < threads; ++count) {
            threads_.emplace_back([this] { work(); });
        }
    } catch (const std::system_error&) {
        return; // The system has no more threads to give. Those that it gave, or pump(), do the work.
    }
}

Workers::~Workers() {
    cancelled_ = true;
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void Workers::work() {
    cancellation = &cancelled_;
    std::exception_ptr error;
    try {
        while (!cancelled_ && job_.step()) {
        }
    } catch (...) {
        error = std::current_exception();
        cancelled_ = true;
    }
    const std::lock_guard lock(mutex_);
    error_ = error_ ? error_ : error;
    ++ended_;
    thread_ended_.notify_all();
}

bool Workers::pump(std::chrono::microseconds budget) {
    if (threads_.empty()) {
        const Deadline deadline(budget);
        while (job_.step() && !deadline.passed()) {
        }
    } else if (const std::lock_guard lock(mutex_); error_) {
        std::rethrow_exception(error_);
    }
    return job_.finished();
}

bool Workers::wait(std::chrono::microseconds patience) {
    if (!threads_.empty()) {
        std::unique_lock lock(mutex_);
        thread_ended_.wait_for(lock, patience, [this] { return ended_ == threads_.size(); });
    }
    return pump(patience);
}

void Workers::finish() {
    while (!wait(std::chrono::seconds(1))) {
    }
}

} // namespace tileprobe

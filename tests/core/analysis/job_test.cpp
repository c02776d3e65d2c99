#include "core/analysis/search/batches.hpp"
#include "core/analysis/search/job.hpp"

#include <gtest/gtest.h>

namespace tileprobe::test {
namespace {

class EndlessJob final : public Job {
public:
    bool step() override {
        ++inside;
        ++steps;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        --inside;
        if (broken) {
            throw std::runtime_error("broken");
        }
        return true;
    }
    bool finished() const override { return false; }
    double progress() const override { return 0; }

    std::atomic<int> steps{0};
    std::atomic<int> inside{0}; ///< How many threads are in a step.
    bool broken = false;
};

TEST(Workers, WithoutThreadsWorkOnlyWhenPumped) {
    EndlessJob job;
    Workers workers(job, 0);
    EXPECT_EQ(job.steps, 0);
    EXPECT_FALSE(workers.pump({}));
    EXPECT_EQ(job.steps, 1);
}

TEST(Workers, CancelAnEndlessJobWhenDropped) {
    EndlessJob job;
    {
        Workers workers(job, 3);
        while (job.steps == 0) {
            EXPECT_FALSE(workers.wait(std::chrono::milliseconds(1)));
        }
    }
    const int steps_when_dropped = job.steps;
    EXPECT_EQ(job.inside, 0);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    EXPECT_EQ(job.steps, steps_when_dropped);
}

TEST(Workers, HandAnErrorToTheCaller) {
    for (const int threads : {0, 2}) {
        EndlessJob job;
        job.broken = true;
        Workers workers(job, threads);
        EXPECT_THROW(workers.finish(), std::runtime_error);
    }
}

TEST(Batches, DealOutWhatWasHandedBackBeforeAnythingNew) {
    Batches batches(25);
    const Batch first = batches.claim(10).value();
    const Batch second = batches.claim(10).value();
    batches.settle(first, 4);
    const Batch rest = batches.claim(10).value();
    EXPECT_EQ(rest.first, 4);
    EXPECT_EQ(rest.end, 10);

    batches.stop_at(12);
    batches.settle(second, 12);
    EXPECT_FALSE(batches.claim(10));
    EXPECT_FALSE(batches.finished());
    batches.settle(rest, 10);
    EXPECT_TRUE(batches.finished());
    EXPECT_EQ(batches.done(), 12);
}

} // namespace
} // namespace tileprobe::test

#include "core/lanes/process/switchboard.hpp"

#include "core/algorithms/resolver.hpp"
#include "core/analysis/search/job.hpp"

namespace tileprobe {
namespace {

constexpr std::chrono::milliseconds patience{4};

/// False if the job was cancelled first.
bool wait_for(Conversation& conversation) {
    while (!conversation.listen(patience)) {
        if (job_is_cancelled()) {
            return false;
        }
    }
    return true;
}

} // namespace

std::vector<Response> Switchboard::ask(std::vector<std::string> questions) {
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
        idle_.push_back(std::make_unique<Conversation>(words_, folder_));
    }
    std::unique_ptr<Conversation> conversation = std::move(idle_.back());
    idle_.pop_back();
    lock.unlock();

    std::vector<Response> responses{{{{"error", "the search was cancelled"}, {"fatal", true}}}};
    if (wait_for(*conversation)) {
        conversation->ask(std::move(questions));
        if (wait_for(*conversation)) {
            responses = std::move(conversation->responses());
            conversation->ask({});
        }
    }
    keep_greeting(*conversation);
    lock.lock();
    idle_.push_back(std::move(conversation));
    return responses;
}

Response Switchboard::ask_urgently(const std::string& question) {
    const std::lock_guard lock(urgent_mutex_);
    if (!remembered_.contains(question)) {
        settle_urgent();
    }
    if (!remembered_.contains(question)) {
        urgent_.ask({question});
        settle_urgent();
    }
    return remembered_.at(question);
}

void Switchboard::settle_urgent() {
    if (!urgent_.listen(patience)) {
        throw LanePending();
    }
    keep_greeting(urgent_);
    if (urgent_.questions().empty()) {
        return;
    }
    // Explaining a frame takes a trace and a few dozen answers, which must all be here at once.
    constexpr std::size_t most = std::size_t{128} << 20U;
    if (remembered_size_ > most) {
        remembered_.clear();
        remembered_size_ = 0;
    }
    constexpr std::size_t size_of_message = 2'000;
    const std::size_t messages = 1 + std::min(urgent_.responses().front().events.size(), limits::trace_steps);
    remembered_size_ += urgent_.questions().front().size() + size_of_message * messages;
    remembered_[urgent_.questions().front()] = std::move(urgent_.responses().front());
    urgent_.ask({});
}

void Switchboard::keep_greeting(const Conversation& conversation) {
    const std::lock_guard lock(mutex_);
    if (greeting_->answer.is_null()) {
        greeting_ = std::make_shared<Response>(conversation.greeting());
    }
}

std::shared_ptr<const Response> Switchboard::greeting() const {
    const std::lock_guard lock(mutex_);
    return greeting_;
}

} // namespace tileprobe

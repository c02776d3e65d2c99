#pragma once

#include "core/lanes/process/conversation.hpp"

#include <map>
#include <mutex>

namespace tileprobe {

/// The copies of one program: one for each thread that waits for it, and one for urgent questions.
/// Any number of threads may use it at once.
class Switchboard {
public:
    Switchboard(std::vector<std::string> words, Path folder)
        : words_(std::move(words)), folder_(std::move(folder)), urgent_(words_, folder_) {}

    /// See Conversation::responses(). If the job of this thread is cancelled, the first is fatal.
    std::vector<Response> ask(std::vector<std::string> questions);
    /// Throws LanePending unless the response comes at once, or has come since this was last asked.
    Response ask_urgently(const std::string& question);
    /// That of any copy. Its answer is null until one has started.
    std::shared_ptr<const Response> greeting() const;

private:
    void keep_greeting(const Conversation& conversation);
    void settle_urgent();

    std::vector<std::string> words_;
    Path folder_;

    mutable std::mutex mutex_;
    std::vector<std::unique_ptr<Conversation>> idle_; // Some may still be at questions that nobody waits for.
    std::shared_ptr<const Response> greeting_ = std::make_shared<Response>();

    std::mutex urgent_mutex_;
    Conversation urgent_;
    std::map<std::string, Response> remembered_;
    std::size_t remembered_size_ = 0;
};

} // namespace tileprobe

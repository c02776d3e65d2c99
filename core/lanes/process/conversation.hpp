#pragma once

// The lines of the protocol that docs/programs.md describes, with no regard to what they mean.

#include "core/io/bytes/json_reader.hpp"
#include "core/lanes/process/child.hpp"

namespace tileprobe {

namespace limits {
inline constexpr std::chrono::seconds program_start{30};
inline constexpr std::chrono::seconds program_answer{5};
} // namespace limits

/// All that came of one question.
struct Response {
    Json answer;              ///< If the program gave none, this is made up, and has an "error".
    std::vector<Json> events; ///< Stray output is among them, as notes.
};

/// A program that is asked questions. It is started when it is needed, and again after it has died.
class Conversation {
public:
    Conversation(std::vector<std::string> words, Path folder)
        : words_(std::move(words)), folder_(std::move(folder)) {}

    /// Each is the members of an object, without its number and braces. Any earlier ones must be done.
    void ask(std::vector<std::string> questions);
    /// Works for about that long at most. Returns whether the questions are done.
    bool listen(std::chrono::milliseconds patience);

    const std::vector<std::string>& questions() const { return questions_; }
    /// One for each question, unless the last is "fatal": the program died of it, and the rest were dropped.
    std::vector<Response>& responses() { return responses_; }
    /// The program's first line, and what it printed before that. Its answer is null until then.
    const Response& greeting() const { return greeting_; }

private:
    using Clock = std::chrono::steady_clock;

    bool is_done() const { return responses_.size() == questions_.size(); }
    void send();
    void read_output();
    void take_line(std::string_view line);
    bool is_expected(const Json& message) const;
    void take_message(Json message);
    void take_stray(std::string_view text);
    void take_errors(std::size_t bytes = std::string::npos);
    void respond(Json answer);
    void give_up(const std::string& what_it_did);

    std::vector<std::string> words_;
    Path folder_;
    std::optional<Child> child_;
    Response greeting_;
    std::optional<Json> refusal_; // why it cannot start, which is the answer to every question

    std::vector<std::string> questions_;
    std::vector<Response> responses_;
    std::uint64_t number_ = 1; // of the question that is being answered
    std::size_t sent_ = 0;
    bool one_by_one_ = false;
    std::vector<Json> events_;
    std::size_t stray_lines_ = 0;
    std::string last_words_; // the end of its stray output, to explain its death
    Clock::time_point last_heard_;
};

} // namespace tileprobe

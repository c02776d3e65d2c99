#pragma once

// What the editor asks of the user. Panels draw these; tests answer them directly.

#include "ui/host.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace tileprobe {

using Action = std::function<void()>;

struct Choice {
    std::string label;
    Action action; ///< May be empty.
};

/// Esc takes the last choice, which must therefore lose nothing.
struct Prompt {
    std::string title;
    std::string text;
    std::vector<Choice> choices{{"OK", {}}};
    std::size_t usual = 0;          ///< The choice that Enter takes.
    std::vector<std::string> items; ///< A list, of which the user picks one for the choice to act on.
    std::size_t picked = 0;
};

class Prompts {
public:
    explicit Prompts(Host& host) : host_(host) {}

    void ask(Prompt prompt) { prompts_.push_back(std::move(prompt)); }
    void tell(std::string title, std::string text) { ask({std::move(title), std::move(text)}); }
    /// The prompt on screen, which is the newest.
    const Prompt* current() const { return prompts_.empty() ? nullptr : &prompts_.back(); }
    void pick(std::size_t item);
    void answer(std::size_t choice);
    /// The item that was picked in the prompt that is being answered.
    std::size_t picked() const { return picked_; }

    void request_file(FileRequest request);
    const std::optional<FileRequest>& file_request() const { return file_request_; }
    /// Asks first if that would replace a file.
    void choose_file(Path file);
    void cancel_file() { file_request_.reset(); }

    bool any() const { return !prompts_.empty() || file_request_; }

private:
    Host& host_;
    std::vector<Prompt> prompts_;
    std::size_t picked_ = 0;
    std::optional<FileRequest> file_request_;
};

} // namespace tileprobe

#include "ui/state/prompts.hpp"

#include <fmt/format.h>

namespace tileprobe {

void Prompts::pick(std::size_t item) {
    if (!prompts_.empty() && item < prompts_.back().items.size()) {
        prompts_.back().picked = item;
    }
}

void Prompts::answer(std::size_t choice) {
    if (prompts_.empty() || choice >= prompts_.back().choices.size()) {
        return;
    }
    const Action action = std::move(prompts_.back().choices[choice].action);
    picked_ = prompts_.back().picked;
    prompts_.pop_back();
    if (action) {
        action();
    }
}

void Prompts::request_file(FileRequest request) {
    if (!host_.pick_file(request)) {
        file_request_ = std::move(request);
    }
}

void Prompts::choose_file(Path file) {
    if (!file_request_) {
        return;
    }
    FileRequest request = std::move(*file_request_);
    file_request_.reset();
    if (request.saving && !file.has_extension()) {
        file += request.extensions.front();
    }
    std::error_code unreadable;
    if (!request.saving || host_.is_page() || !std::filesystem::exists(file, unreadable)) {
        request.chosen(file);
        return;
    }
    request.suggestion = file;
    ask({"Replace the file?",
         fmt::format("{} exists already.", shown(file)),
         {{"Replace", [request, file] { request.chosen(file); }},
          {"Cancel", [this, request] { request_file(request); }}}});
}

} // namespace tileprobe

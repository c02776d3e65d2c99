#include "app/console.hpp"

#include "core/model/text.hpp"

#include <cstdlib>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tileprobe {
namespace {

bool is_terminal(std::FILE* stream) {
    const char* term = std::getenv("TERM");
    return isatty(fileno(stream)) != 0 && (term == nullptr || std::string_view(term) != "dumb");
}

TextStyle style_for(std::FILE* stream) {
    const char* no_colour = std::getenv("NO_COLOR");
    return {.colour = is_terminal(stream) && (no_colour == nullptr || *no_colour == '\0')};
}

} // namespace

Console::Console(std::string program)
    : program_(std::move(program)),
      out_(std::cout),
      errors_(std::cerr),
      out_style_(style_for(stdout)),
      error_style_(style_for(stderr)),
      shows_progress_(is_terminal(stderr)) {}

void Console::error(std::string_view message) {
    report(Tone::bad, "error: ", message);
}

void Console::warning(std::string_view message) {
    report(Tone::value, "warning: ", message);
}

void Console::remark(std::string_view message) {
    report(Tone::plain, "", message);
}

void Console::progress(std::string_view text) {
    if (shows_progress_) {
        errors_ << "\r\x1b[K" << printable(text) << std::flush;
    }
}

void Console::report(Tone tone, std::string_view label, std::string_view message) {
    errors_ << "tileprobe: " << error_style_(tone, label);
    for (const std::string_view line : split(message, '\n')) {
        errors_ << printable(line) << '\n';
    }
}

} // namespace tileprobe

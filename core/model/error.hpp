#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string_view>

namespace tileprobe {

/// Something that the user gave us cannot be used. The message names the cause and is fit to show as it is.
class InputError : public std::runtime_error {
public:
    template <class... Args>
    explicit InputError(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Runs `work`, and puts `context` (a file or a field) in front of any InputError that it throws.
template <class Work>
decltype(auto) within(std::string_view context, Work&& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError("{}: {}", context, error.what());
    }
}

/// Throws unless low <= value <= high. `note` says where the limit comes from, if that is not plain.
void require_range(std::string_view field, double value, double low, double high, std::string_view note = {});

} // namespace tileprobe

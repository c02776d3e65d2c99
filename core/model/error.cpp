#include "core/model/error.hpp"

namespace tileprobe {

void require_range(std::string_view field, double value, double low, double high, std::string_view note) {
    if (low <= value && value <= high) {
        return;
    }
    throw InputError("{} is {}, but the limit is {} to {}{}", field, value, low, high,
                     note.empty() ? "" : fmt::format(" ({})", note));
}

} // namespace tileprobe

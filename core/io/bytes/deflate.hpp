#pragma once

// The zlib format, also in builds that have no zlib.

#include <optional>
#include <string>
#include <string_view>

namespace tileprobe {

std::string deflated(std::string_view bytes);
/// Empty unless `packed` unpacks to exactly `size` bytes. It never unpacks more than that.
std::optional<std::string> inflated(std::string_view packed, std::size_t size);

} // namespace tileprobe

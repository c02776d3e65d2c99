#pragma once

#include <cstddef>
#include <vector>

namespace tileprobe {

/// Asks the system to back this memory with large pages, where it has them. It changes nothing but speed.
void prefer_large_pages(void* start, std::size_t bytes);

/// For a vector of many megabytes. Touching it for the first time, 4 KB at a time, can cost as much as
/// filling it.
template <class T>
void reserve_in_large_pages(std::vector<T>& items, std::size_t count) {
    items.reserve(count);
    prefer_large_pages(items.data(), count * sizeof(T));
}

} // namespace tileprobe

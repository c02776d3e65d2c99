#pragma once

// Other names that the library's users may call these by.

#include "core/model/cells.hpp"

namespace tileprobe {

template <class T>
constexpr Pair<T> held_within(Pair<T> value, Pair<T> low, Pair<T> high) {
    return clamp(value, low, high);
}

template <class T>
T longest(Pair<T> v) {
    return max_norm(v);
}

template <class T>
constexpr BoxOf<T> shared_part(const BoxOf<T>& a, const BoxOf<T>& b) {
    return intersection(a, b);
}

constexpr CellRange shared_part(const CellRange& a, const CellRange& b) {
    return intersection(a, b);
}

} // namespace tileprobe

#pragma once

#include <cstdint>
#include <initializer_list>

namespace tileprobe {

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same everywhere.
/// For the same reason, never draw twice in one expression unless the language fixes the order.
class Random {
public:
    /// Each `stream` of a seed is a sequence of its own.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mixed(mixed(seed) + stream)) {}

    /// From `low` to `high`, both included.
    int whole(int low, int high) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return low + static_cast<int>(((next() >> 32U) * count) >> 32U);
    }
    double real(double low, double high) {
        return low + (high - low) * (static_cast<double>(next() >> 11U) * 0x1p-53);
    }
    bool one_in(int count) { return whole(1, count) == 1; }
    double either_sign(double value) { return one_in(2) ? value : -value; }

    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[whole(0, static_cast<int>(choices.size()) - 1)];
    }

private:
    static std::uint64_t mixed(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }
    std::uint64_t next() { return mixed(state_ += 0x9e3779b97f4a7c15U); }

    std::uint64_t state_;
};

} // namespace tileprobe

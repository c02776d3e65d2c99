#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tileprobe {

/// What the referee can find.
enum class Kind : std::uint8_t {
    started_inside,
    embedded,
    teleported,
    stopped_short,
    tunnelled,
    out_of_bounds
};

inline constexpr std::array all_kinds{Kind::started_inside, Kind::embedded,  Kind::teleported,
                                      Kind::stopped_short,  Kind::tunnelled, Kind::out_of_bounds};

/// The kinds that can be faults, from the one that says most about a frame to the one that says least.
inline constexpr std::array fault_kinds{Kind::tunnelled, Kind::embedded, Kind::teleported,
                                        Kind::stopped_short, Kind::out_of_bounds};

/// "stopped-short".
std::string_view kind_name(Kind kind);
/// Throws InputError for a name that is no kind.
Kind parse_kind(std::string_view name);

class KindSet {
public:
    constexpr void add(Kind kind) { bits_ = static_cast<std::uint8_t>(bits_ | bit(kind)); }
    constexpr void remove(Kind kind) { bits_ = static_cast<std::uint8_t>(bits_ & ~bit(kind)); }
    constexpr bool has(Kind kind) const { return (bits_ & bit(kind)) != 0; }
    constexpr bool any() const { return bits_ != 0; }

    /// The first of `fault_kinds` that is in the set.
    constexpr std::optional<Kind> worst() const {
        for (const Kind kind : fault_kinds) {
            if (has(kind)) {
                return kind;
            }
        }
        return std::nullopt;
    }

    friend constexpr bool operator==(KindSet, KindSet) = default;

private:
    static constexpr unsigned bit(Kind kind) { return 1U << static_cast<unsigned>(kind); }

    std::uint8_t bits_ = 0;
};

/// One value for each kind.
template <class T>
struct PerKind {
    std::array<T, all_kinds.size()> values{};

    constexpr T& operator[](Kind kind) { return values[static_cast<std::size_t>(kind)]; }
    constexpr const T& operator[](Kind kind) const { return values[static_cast<std::size_t>(kind)]; }
    friend constexpr bool operator==(const PerKind&, const PerKind&) = default;
};

} // namespace tileprobe

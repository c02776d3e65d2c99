#pragma once

#include "core/model/geometry.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace tileprobe {

/// An option as users see it.
struct OptionSpec {
    std::string_view name;
    std::string_view help;
    std::vector<std::string> values;
    std::size_t slot = 0;          ///< Where Options keeps the choice.
    std::size_t default_value = 0; ///< An index into `values`.
    bool is_count = false;         ///< The values are 1, 2, 3…, and more is safer but dearer.
};

/// An option as code sees it. The enumerators of `Choice` are in the order of the option's values.
template <class Choice>
struct Option {
    std::size_t slot = 0;
};

enum class Numbers : std::uint8_t { float64, float32, whole };
enum class Order : std::uint8_t { xy, yx };

inline constexpr Option<int> extra_substeps{0};
inline constexpr Option<Numbers> numbers_option{1};
inline constexpr Option<Order> order_option{2};

/// An algorithm numbers its own options from 0.
template <class Choice>
constexpr Option<Choice> own_option(std::size_t number) {
    return {order_option.slot + 1 + number};
}

/// A value for each option of one algorithm.
class Options {
public:
    template <class Choice>
    Choice operator[](Option<Choice> option) const {
        return static_cast<Choice>(chosen_[option.slot]);
    }
    std::size_t operator[](const OptionSpec& spec) const { return chosen_.at(spec.slot); }
    void choose(const OptionSpec& spec, std::size_t value) {
        chosen_.at(spec.slot) = static_cast<std::uint8_t>(value);
    }

    int substeps() const { return 1 + (*this)[extra_substeps]; }
    std::array<Axis, 2> axes() const {
        return (*this)[order_option] == Order::xy ? both_axes : std::array{Axis::y, Axis::x};
    }

    friend bool operator==(const Options&, const Options&) = default;

private:
    std::array<std::uint8_t, 12> chosen_{};
};

OptionSpec substeps_spec();
OptionSpec numbers_spec(Numbers usual = Numbers::float64);
OptionSpec order_spec(Order usual = Order::xy);

/// "xy|yx" with the default first, or "1…64".
std::string values_text(const OptionSpec& spec);

} // namespace tileprobe

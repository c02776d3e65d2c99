#pragma once

#include "core/algorithms/options.hpp"
#include "core/algorithms/resolver.hpp"

namespace tileprobe {

/// An entry of the registry.
struct Algorithm {
    std::string_view name;
    std::string_view title;
    std::string_view how_it_works;
    std::vector<std::string_view> fails_when;
    std::vector<OptionSpec> options;
    std::shared_ptr<const Resolver> (*make)(const Options&) = nullptr;

    Options defaults() const;
};

/// Every built-in algorithm, in the order in which menus list them.
const std::vector<Algorithm>& algorithms();

/// The registry's entry for the algorithm that `Say` narrates. The file in narration/ instantiates this.
template <class Say>
Algorithm describe();

} // namespace tileprobe

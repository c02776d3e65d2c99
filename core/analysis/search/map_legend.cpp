#include "core/analysis/search/map_legend.hpp"

#include <fmt/format.h>

#include <numeric>

namespace tileprobe {

MapCounts& MapCounts::operator+=(const MapCounts& more) {
    for (std::size_t index = 0; index < categories.size(); ++index) {
        categories[index] += more.categories[index];
    }
    for (const Kind kind : fault_kinds) {
        faults[kind] += more.faults[kind];
    }
    return *this;
}

std::int64_t MapCounts::judged() const {
    return std::accumulate(categories.begin(), categories.end(), -(*this)[Category::not_free]);
}

double MapCounts::share(Category category) const {
    return judged() == 0 ? 0 : static_cast<double>((*this)[category]) / static_cast<double>(judged());
}

std::vector<Category> legend_categories(bool comparison) {
    if (comparison) {
        return {Category::same, Category::differs, Category::lane_failed};
    }
    std::vector<Category> categories{Category::clean, Category::note};
    for (const Kind kind : fault_kinds) {
        categories.push_back(category_of(kind));
    }
    categories.push_back(Category::lane_failed);
    return categories;
}

std::string share_text(double share) {
    if (0 < share && share < 0.001) {
        return "<0.1%";
    }
    return 0.999 < share && share < 1 ? ">99.9%" : fmt::format("{:.1f}%", share * 100);
}

std::string legend_entry(Category category, const MapCounts& counts) {
    return fmt::format("{} {}", style_of(category).name, share_text(counts.share(category)));
}

} // namespace tileprobe

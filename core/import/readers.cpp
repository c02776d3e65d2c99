#include "core/import/readers.hpp"

#include "core/io/bytes/encoding.hpp"
#include "core/io/bytes/regular_file.hpp"
#include "core/model/grid.hpp"
#include "core/model/text.hpp"

#include <numeric>
#include <unordered_map>
#include <utility>

namespace tileprobe {

std::string MapSource::read(std::string_view relative_path) {
    const Path path = folder_ / to_path(relative_path);
    std::string bytes = read_regular_file(path, limits::file_bytes - bytes_read_);
    bytes_read_ += bytes.size();
    files_read_.push_back(path);
    return within(shown(path), [&] { return to_utf8(std::move(bytes)); });
}

CellRange MapSource::claim(Cell first, Pair<int> size) {
    check_grid_size(size.x, size.y);
    require_coordinate("x", first.col);
    require_coordinate("y", first.row);
    constexpr std::size_t most = limits::file_bytes / sizeof(std::uint32_t);
    cells_claimed_ += static_cast<std::size_t>(size.x) * size.y;
    if (cells_claimed_ > most) {
        throw InputError("the layers have more than {} cells in all, which is the limit (256 MB)", most);
    }
    return {{first.col, first.col + size.x - 1}, {first.row, first.row + size.y - 1}};
}

Json parse_map_json(std::string_view text) {
    return parse_json(text, {.values = map_items_limit});
}

MapLayer numbered_layer(std::vector<MapPatch> patches) {
    constexpr std::size_t most_values = 1'000'000;
    MapLayer layer{.patches = std::move(patches)};
    std::unordered_map<std::uint32_t, std::uint32_t> indices;
    auto known = indices.end(); // Neighbours are mostly the same, which saves looking them up.
    for (MapPatch& patch : layer.patches) {
        layer.range = hull(layer.range, patch.range);
        for (std::uint32_t& cell : patch.cells) {
            if (known == indices.end() || known->first != cell) {
                known = indices.try_emplace(cell, static_cast<std::uint32_t>(indices.size())).first;
            }
            if (known->second == most_values) {
                throw InputError("there are more than {} different values, which is the limit", most_values);
            }
            if (known->second == layer.values.size()) {
                layer.values.push_back({.value = std::to_string(cell)});
            }
            cell = known->second;
        }
    }
    tally_values(layer);
    return layer;
}

void tally_values(MapLayer& layer) {
    std::vector<MapValue> values = std::exchange(layer.values, {});
    for (const MapPatch& patch : layer.patches) {
        for (const std::uint32_t cell : patch.cells) {
            ++values[cell].count;
        }
    }
    std::vector<double> numbers(values.size());
    std::transform(values.begin(), values.end(), numbers.begin(),
                   [](const MapValue& each) { return parse_number(each.value).value_or(HUGE_VAL); });
    std::vector<std::uint32_t> order(values.size());
    std::iota(order.begin(), order.end(), 0U);
    std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
        return std::tie(numbers[a], values[a].value) < std::tie(numbers[b], values[b].value);
    });

    std::vector<std::uint32_t> new_index(values.size());
    for (const std::uint32_t old : order) {
        if (values[old].count > 0) {
            new_index[old] = static_cast<std::uint32_t>(layer.values.size());
            layer.values.push_back(std::move(values[old]));
        }
    }
    for (MapPatch& patch : layer.patches) {
        for (std::uint32_t& cell : patch.cells) {
            cell = new_index[cell];
        }
    }
}

} // namespace tileprobe

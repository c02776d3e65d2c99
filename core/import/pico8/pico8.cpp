#include "core/import/map_import.hpp"
#include "core/import/readers.hpp"
#include "core/import/text/text_rows.hpp"
#include "core/model/text.hpp"

#include <bitset>

namespace tileprobe {
namespace {

constexpr std::size_t map_width = 128;
constexpr std::size_t half_map = map_width * 32;

/// The bytes of a section, whose lines have `width` of them. What is missing is 0.
std::vector<std::uint32_t> cart_section(std::string_view text, std::string_view name, std::size_t width,
                                        std::size_t size, bool low_digit_first) {
    std::vector<std::uint32_t> bytes(size);
    std::size_t start = 0;
    bool is_inside = false;
    LineReader reader(text);
    while (const std::optional<TextLine> line = reader.next()) {
        const std::string_view digits = trimmed(line->text);
        if (digits.size() > 4 && digits.starts_with("__") && digits.ends_with("__")) {
            is_inside = digits == name;
        } else if (is_inside && !digits.empty() && start < size) {
            for (std::size_t index = 0; index < std::min(digits.size(), 2 * width); ++index) {
                const std::size_t digit =
                    std::string_view("0123456789abcdef").find(lower_case(digits.substr(index, 1)));
                if (digit == std::string_view::npos) {
                    throw InputError("line {}: {} has {}; expected hexadecimal digits", line->number, name,
                                     quote(digits.substr(index, 1)));
                }
                bytes[start + index / 2] +=
                    static_cast<std::uint32_t>((index % 2 == 0) == low_digit_first ? digit : digit * 16);
            }
            start += width;
        }
    }
    return bytes;
}

} // namespace

std::string flag_property(int flag) {
    return fmt::format("flag {}", flag);
}

TileMap read_pico8(std::string_view text) {
    TileMap map{.format = MapFormat::pico8};
    const std::vector<std::uint32_t> flags = cart_section(text, "__gff__", 128, 256, false);
    const std::vector<std::uint32_t> sprites = cart_section(text, "__gfx__", 64, 2 * half_map, true);
    std::vector<std::uint32_t> cells = cart_section(text, "__map__", map_width, half_map, false);

    std::vector<MapLayer>& layers = map.levels.emplace_back().layers;
    const auto add_layer = [&](std::string name) {
        MapLayer& layer = *layers.insert(
            layers.begin(),
            numbered_layer(
                {{{{0, map_width - 1}, {0, static_cast<int>(cells.size() / map_width) - 1}}, cells}}));
        layer.name = std::move(name);
        layer.tile = {8, 8};
        for (MapValue& value : layer.values) {
            for (int flag = 0; flag < 8; ++flag) {
                if (std::bitset<8>(flags[std::stoul(value.value)])[flag]) {
                    value.properties.push_back(flag_property(flag));
                }
            }
        }
    };
    const bool has_lower_half =
        std::any_of(sprites.begin() + half_map, sprites.end(), [](std::uint32_t byte) { return byte != 0; });
    if (has_lower_half) {
        add_layer("top");
        cells.insert(cells.end(), sprites.begin() + half_map, sprites.end());
        map.remarks.emplace_back(
            R"(Rows 32 to 63 of the map may be sprites 128 to 255 instead. The layer "top" is without them.)");
    }
    add_layer("map");
    return map;
}

} // namespace tileprobe

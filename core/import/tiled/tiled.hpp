#pragma once

// The parts of the Tiled reader. XML is given the shape of Tiled's JSON, so that one reader serves both.

#include "core/import/readers.hpp"

#include <map>

namespace tileprobe {

/// A .tmx map or .tsx tileset as Tiled would write it in JSON, as far as collision needs it.
Json tiled_xml_as_json(std::string_view text);

/// The `count` global tile ids in `data`, without their flip bits. `layer` says how they are encoded.
std::vector<std::uint32_t> decode_tiles(const JsonField& data, const JsonField& layer, std::size_t count);

/// What a map's tilesets say about its tiles.
class Tilesets {
public:
    Tilesets(const JsonField& map, MapSource& source);

    /// Fills in the name, properties and shape of a value that is a global tile id.
    void describe(MapValue& value) const;
    std::vector<std::string> properties() const;
    /// Why an external tileset could not be read. Empty if all were.
    const std::string& problem() const { return problem_; }

private:
    struct Tile {
        std::string name;
        std::map<std::string, bool> properties;
        bool has_own_shape = false;
    };
    using Tiles = std::map<std::int64_t, Tile>; ///< By local id.

    static Tiles read_tiles(const JsonField& tileset);
    Tiles read_external(const std::string& file, MapSource& source);

    std::map<std::int64_t, Tiles> by_first_id_;
    std::string problem_;
};

/// The number in the field `name`, or 0 if Tiled left it out.
inline double number_or_zero(const JsonField& parent, std::string_view name) {
    const std::optional<JsonField> field = parent.find(name);
    return field ? field->number() : 0;
}

/// The text in the field `name`, or nothing if Tiled left it out.
inline std::string text_or_empty(const JsonField& parent, std::string_view name) {
    const std::optional<JsonField> field = parent.find(name);
    return field ? field->text() : "";
}

} // namespace tileprobe

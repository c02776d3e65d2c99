#include "core/import/logs/log_layout.hpp"
#include "core/import/map_import.hpp"
#include "core/import/readers.hpp"
#include "core/import/text/text_grid.hpp"
#include "core/io/bytes/encoding.hpp"
#include "core/model/text.hpp"

#include <map>

namespace tileprobe {
namespace {

bool looks_like_xml(std::string_view text) {
    text = trimmed(text);
    return text.starts_with("<?xml") || text.starts_with("<!") || text.starts_with("<map") ||
           text.starts_with("<tileset");
}

/// An array literal can start with a brace too, but has no field names.
bool looks_like_json_object(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with('{') && !text.starts_with("//") && !text.starts_with("/*")) {
        return false;
    }
    const std::size_t open = text.find('"');
    const std::size_t close = text.find('"', open + 1);
    return open != std::string_view::npos && close != std::string_view::npos &&
           trimmed(text.substr(close + 1)).starts_with(':');
}

/// Judged without parsing, so that a damaged file still goes to the reader that can say what is wrong.
bool has_map_fields(std::string_view json) {
    const auto has = [&](std::string_view field) { return json.find(field) != std::string_view::npos; };
    const bool is_scene = has("\"grid\"") && has("\"box\"") && has("\"tile\"") && !has("\"tilesets\"");
    return !is_scene && (has("\"tilewidth\"") || has("\"jsonVersion\"") || has("\"layerInstances\""));
}

TileMap read_json_map(std::string_view text, MapSource& source) {
    const Json document = parse_map_json(text);
    const JsonField root(document);
    if (root.find("levels") || root.find("worlds") || root.find("layerInstances")) {
        return read_ldtk(root, source);
    }
    if (root.find("layers") || root.find("tilewidth")) {
        return read_tiled_json(root, source);
    }
    throw InputError(
        "this is JSON, but neither a Tiled map (no \"layers\") nor an LDtk project (no \"levels\")");
}

TileMap read_any_map(std::string_view text, MapSource& source) {
    if (looks_like_xml(text)) {
        return read_tiled_xml(text, source);
    }
    if (looks_like_json_object(text)) {
        return read_json_map(text, source);
    }
    if (has_log_header(text)) {
        throw InputError("this is a recording, not a map; it needs a map or a scene to go with it");
    }
    return read_text_grid(text);
}

template <class Named>
void number_repeated_names(std::vector<Named>& items) {
    std::map<std::string, int> uses;
    for (Named& item : items) {
        while (++uses[item.name] > 1) {
            item.name += fmt::format("#{}", uses[item.name]);
        }
    }
}

} // namespace

FileKind file_kind(const Path& name, std::string_view bytes) {
    const std::string extension = lower_case(path_text(name.extension()));
    if (extension == ".lua") {
        return FileKind::script;
    }
    if (extension == ".tmx" || extension == ".tmj" || extension == ".ldtk" || extension == ".ldtkl") {
        return FileKind::map;
    }
    const FileKind by_name = extension == ".json" ? FileKind::scene : FileKind::map;
    try {
        const std::string text = to_utf8(std::string(bytes));
        if (looks_like_json_object(text)) {
            return has_map_fields(text) ? FileKind::map : FileKind::scene;
        }
        if (trimmed(text).starts_with('[')) {
            return FileKind::map;
        }
        return has_log_header(text) ? FileKind::recording : by_name;
    } catch (const InputError&) {
        return by_name; // The reader will name the cause.
    }
}

TileMap open_map(const Path& path) {
    return open_map(path, read_file(path));
}

TileMap open_map(const Path& path, std::string bytes) {
    return within(shown(path), [&] { return parse_map(std::move(bytes), path); });
}

TileMap parse_map(std::string bytes, const Path& path) {
    MapSource source(path.parent_path());
    TileMap map = read_any_map(to_utf8(std::move(bytes)), source);
    map.title = shown(path.stem());
    map.other_files = source.files_read();
    number_repeated_names(map.levels);
    for (MapLevel& level : map.levels) {
        number_repeated_names(level.layers);
    }
    return map;
}

} // namespace tileprobe

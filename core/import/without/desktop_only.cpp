// Takes the place of everything that needs pugixml, zlib, zstd, Lua or libuv.

#include "core/import/map_import.hpp"
#include "core/import/readers.hpp"
#include "core/lanes/lua/script.hpp"
#include "core/lanes/process/process_lane.hpp"

namespace tileprobe {

bool can_import() {
    return false;
}

TileMap read_tiled_xml(std::string_view /*text*/, MapSource& /*source*/) {
    throw InputError("reading a Tiled map needs the desktop program");
}

TileMap read_tiled_json(const JsonField& /*root*/, MapSource& source) {
    return read_tiled_xml({}, source);
}

TileMap read_godot(std::string_view /*text*/, MapSource& /*source*/) {
    throw InputError("reading a Godot scene needs the desktop program");
}

std::shared_ptr<const Resolver> make_script(std::string_view /*name*/, std::string_view /*source*/) {
    throw InputError("running a Lua script needs the desktop program");
}

std::shared_ptr<const Resolver> make_process_lane(std::string_view /*name*/, const Program& /*program*/,
                                                  std::string_view /*source*/) {
    throw InputError("running another program needs the desktop program");
}

} // namespace tileprobe

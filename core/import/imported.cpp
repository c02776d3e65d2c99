#include "core/import/imported.hpp"

#include "core/io/bytes/json_writer.hpp"
#include "core/io/scene/scene_file.hpp"

namespace tileprobe {

std::string imported_json(const Imported& imported) {
    return json_line({{"version", 1},
                      {"level", imported.level},
                      {"layer", imported.layer},
                      {"solid", imported.scene.grid.solid_count()},
                      {"frames", imported.scene.frame_count()},
                      {"warnings", imported.warnings},
                      {"remarks", imported.remarks},
                      {"scene", JsonOut::parse(scene_text(imported.scene))}});
}

} // namespace tileprobe

#include "core/model/world.hpp"

#include "core/model/text.hpp"

namespace tileprobe {

std::string World::title(const Part& part) const {
    return part.body ? grid_.bodies()->title(*part.body) : fmt::format("cell {}", part.cell);
}

} // namespace tileprobe

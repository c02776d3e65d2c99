#pragma once

#include <string>
#include <vector>

namespace tileprobe {

/// A field of a scene file that this version does not know. It is kept, so that saving loses nothing.
struct UnknownField {
    std::string name;
    std::string json;

    friend bool operator==(const UnknownField&, const UnknownField&) = default;
};

using UnknownFields = std::vector<UnknownField>;

} // namespace tileprobe

#pragma once

#include <array>
#include <string_view>

namespace tileprobe {

/// The layers of the picture that can be turned off.
struct Overlays {
    bool cells = true;
    bool corners = true;
    bool trail = true;
    bool ghosts = true;
    bool findings = true;

    friend bool operator==(const Overlays&, const Overlays&) = default;
};

struct OverlayName {
    std::string_view name;  ///< In files.
    std::string_view title; ///< On screen.
    bool Overlays::*shown;
};

inline constexpr std::array<OverlayName, 5> overlay_names{{
    {"cells", "Cells read", &Overlays::cells},
    {"corners", "Corners and centre", &Overlays::corners},
    {"trail", "Trail", &Overlays::trail},
    {"ghosts", "The other lanes' boxes", &Overlays::ghosts},
    {"findings", "Findings", &Overlays::findings},
}};

} // namespace tileprobe

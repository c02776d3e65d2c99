#pragma once

// `platformer` as code to paste into a game. The sources are in ports/.

#include <array>
#include <string_view>

namespace tileprobe {

inline constexpr std::string_view ported_lane = "platformer";

struct Language {
    std::string_view name;
    std::string_view title;
    std::string_view file;

    std::string_view port() const;
};

inline constexpr std::array languages{Language{"python", "Python", "platformer.py"},
                                      Language{"javascript", "JavaScript", "platformer.js"},
                                      Language{"lua", "Lua", "platformer.lua"},
                                      Language{"csharp", "C#", "Platformer.cs"},
                                      Language{"haxe", "Haxe", "Platformer.hx"},
                                      Language{"gdscript", "GDScript", "platformer.gd"},
                                      Language{"c", "C", "platformer.c"}};

} // namespace tileprobe

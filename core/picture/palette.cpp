#include "core/picture/palette.hpp"

namespace tileprobe {

const Palette& dark_palette() {
    static constexpr Palette palette{.panel = rgb(0x1E2128),
                                     .border = rgb(0x121418),
                                     .control = rgb(0x2B303B),
                                     .control_hovered = rgb(0x39404E),
                                     .accent = rgb(0x35598F),
                                     .on_accent = rgb(0xF4F6FA),
                                     .selection = rgb(0x2B3C5A),
                                     .text = rgb(0xE4E7ED),
                                     .quiet_text = rgb(0x959DAD),
                                     .faint_text = rgb(0x6A7282),
                                     .value = rgb(0xF0CE6A),
                                     .good = rgb(0xA2E8B4),
                                     .good_fill = rgb(0x1F4630),
                                     .fault = rgb(0xFF9FA5),
                                     .fault_fill = rgb(0x5C2329),
                                     .fault_mark = rgb(0xB5373F),
                                     .note = rgb(0xEBD08A),
                                     .note_fill = rgb(0x4A3F1E),
                                     .blocked = rgb(0x4D586C),
                                     .floor = rgb(0x181B21),
                                     .beyond = rgb(0x101216),
                                     .grid_line = rgb(0x2A2F39),
                                     .wall = rgb(0x3B4351),
                                     .ruler = rgb(0x14161B),
                                     .empty_cell = rgb(0x5B9DF5),
                                     .solid_cell = rgb(0xB78CF2),
                                     .corner = rgb(0x5FD674),
                                     .centre = rgb(0xFFE14D),
                                     .obstacle = rgb(0x5FD674),
                                     .overlap = rgb(0xF2545B),
                                     .vector = rgb(0xF4F6FA),
                                     .lanes = {rgb(0xF5A04A), rgb(0x41C7BE), rgb(0xF08CC8), rgb(0xB4D455)}};
    return palette;
}

const Palette& light_palette() {
    static constexpr Palette palette{.panel = rgb(0xF3F4F7),
                                     .border = rgb(0xCDD1D9),
                                     .control = rgb(0xE0E3EA),
                                     .control_hovered = rgb(0xD0D5DF),
                                     .accent = rgb(0x3468C0),
                                     .on_accent = rgb(0xFFFFFF),
                                     .selection = rgb(0xCFDEF7),
                                     .text = rgb(0x1B1F27),
                                     .quiet_text = rgb(0x596173),
                                     .faint_text = rgb(0x878E9C),
                                     .value = rgb(0x855400),
                                     .good = rgb(0x14602E),
                                     .good_fill = rgb(0xCDEDD6),
                                     .fault = rgb(0xB01824),
                                     .fault_fill = rgb(0xFAD7D9),
                                     .fault_mark = rgb(0xD23B45),
                                     .note = rgb(0x745300),
                                     .note_fill = rgb(0xF6E6B4),
                                     .blocked = rgb(0xA3ADBF),
                                     .floor = rgb(0xFFFFFF),
                                     .beyond = rgb(0xE6E8ED),
                                     .grid_line = rgb(0xDADEE5),
                                     .wall = rgb(0xB3BAC7),
                                     .ruler = rgb(0xECEEF2),
                                     .empty_cell = rgb(0x2470DB),
                                     .solid_cell = rgb(0x7A3FD1),
                                     .corner = rgb(0x169436),
                                     .centre = rgb(0xE0B000),
                                     .obstacle = rgb(0x169436),
                                     .overlap = rgb(0xE0303A),
                                     .vector = rgb(0x1B1F27),
                                     .lanes = {rgb(0xC9640A), rgb(0x0A857D), rgb(0xBE3487), rgb(0x5F7F0C)}};
    return palette;
}

} // namespace tileprobe

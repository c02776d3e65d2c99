#include "core/analysis/search/map_samples.hpp"

#include "core/model/cells.hpp"

namespace tileprobe {
namespace {

/// A whole pixel or a position with a fraction, in the sample that starts at `low`.
double plain_position(double low, double width, bool even) {
    const double middle = low + width / 2;
    const double whole = std::ceil(middle - 0.5);
    if (low <= whole && whole < low + width && (even || width <= 0.5)) {
        return whole;
    }
    return middle == whole ? middle + std::min(width, 1.0) / 4 : middle;
}

/// The first position from `low` on at which the box rests against the low side of a cell, or the high side.
double next_flush(const SampleAxis& axis, double low, bool low_side) {
    const int line = first_covered(low_side ? low + axis.box_size : low, axis.tile);
    const double here = flush_against(low_side ? line : line - 1, low_side, axis.box_size, axis.tile);
    return here >= low ? here : flush_against(low_side ? line + 1 : line, low_side, axis.box_size, axis.tile);
}

} // namespace

std::vector<double> sample_positions(const SampleAxis& axis) {
    const double width = axis.length / axis.count;
    const auto low_of = [&](int sample) { return axis.low + axis.length * sample / axis.count; };
    const int flush_per_tile = std::fmod(axis.box_size, axis.tile) == 0 ? 1 : 2;
    const bool room_for_all = axis.tile >= (flush_per_tile + 1) * width;

    std::vector<double> positions(axis.count);
    std::vector<bool> is_flush(axis.count);
    const auto place = [&](int sample, double flush) {
        if (0 <= sample && sample < axis.count && !is_flush[sample]) {
            positions[sample] = flush;
            is_flush[sample] = true;
        }
    };
    for (int sample = 0; sample < axis.count; ++sample) {
        const double low = low_of(sample);
        const double high = low_of(sample + 1);
        if (!is_flush[sample]) {
            positions[sample] = plain_position(low, width, sample % 2 == 0);
        }
        const double before = next_flush(axis, low, true);
        const double after = next_flush(axis, low, false);
        if (room_for_all) {
            // If both kinds fall in one sample, the further one borrows the next.
            if (std::min(before, after) < high) {
                place(sample, std::min(before, after));
            }
            if (std::max(before, after) < high && before != after) {
                place(sample + 1, std::max(before, after));
            }
        } else if (const double flush = sample % 8 == 0 ? after : before; sample % 4 == 0 && flush < high) {
            place(sample, flush);
        }
    }
    return positions;
}

} // namespace tileprobe

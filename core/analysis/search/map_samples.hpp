#pragma once

#include <vector>

namespace tileprobe {

/// One axis of a failure map: `count` equal samples that cover `length` px from `low`.
struct SampleAxis {
    double low = 0;
    double length = 1;
    int count = 1;
    int tile = 32;
    double box_size = 32;
};

/// The start position that each sample stands for. Many faults live only on lines of no width, which evenly
/// spaced points would miss. So a sample that holds a flush position stands for that, one that holds a whole
/// pixel for that, and only the others for their middle. Where samples are so wide that those would be all
/// there is, every second one keeps a position with a fraction.
std::vector<double> sample_positions(const SampleAxis& axis);

} // namespace tileprobe

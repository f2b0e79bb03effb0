#pragma once

#include "sim/moments.hpp"
#include "sim/sample.hpp"

namespace sim {

struct Histogram {
    std::vector<Outcome> bars;  ///< the middle of each, from low to high
    double width = 0;           ///< 0 if each bar is one exact result
    double left_out = 0;        ///< the share of trials beyond the ends
};

/// Of a sample with at least one trial.
Histogram histogram_of(const Sample& sample);

}  // namespace sim

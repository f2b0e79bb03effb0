// Summaries of uncertain outcomes.
#pragma once

#include <cmath>
#include <span>

namespace sim {

struct Outcome {
    double chance = 0;
    double value = 0;
};

/// Half the width of the band that holds the average of `count` trials 95% of the time, by the
/// normal approximation.
inline double margin_95(double deviation, double count) {
    constexpr double normal_quantile = 1.959964;
    return normal_quantile * deviation / std::sqrt(count);
}

struct Moments {
    double mean = 0;
    double deviation = 0;
    double skewness = 0;  ///< 0 where the deviation is
};

/// Population moments. The chances should sum to 1.
Moments moments(std::span<const Outcome> outcomes);

}  // namespace sim

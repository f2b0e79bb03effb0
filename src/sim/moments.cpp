#include "sim/moments.hpp"

namespace sim {

Moments moments(std::span<const Outcome> outcomes) {
    // Below this, what looks like spread is the rounding of a sum of chances.
    constexpr double least_deviation = 1e-12;
    Moments result;
    for (const auto& [chance, value] : outcomes) result.mean += chance * value;
    double second = 0;
    double third = 0;
    for (const auto& [chance, value] : outcomes) {
        const double distance = value - result.mean;
        second += chance * distance * distance;
        third += chance * distance * distance * distance;
    }
    if (second < least_deviation * least_deviation) return result;
    result.deviation = std::sqrt(second);
    result.skewness = third / (second * result.deviation);
    return result;
}

}  // namespace sim

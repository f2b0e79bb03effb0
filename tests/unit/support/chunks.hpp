#pragma once

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>

#include "sim/run.hpp"
#include "support/support.hpp"

namespace test {

inline sim::Words one_chunk(const sim::Experiment& experiment, std::uint32_t trials,
                            std::uint32_t seed = 1) {
    return test::play_chunk(sim::encode_chunk(experiment, {seed, 0, trials}));
}

/// Each count lies within 4.5 standard deviations of what its chance predicts.
inline void check_counts(std::span<const std::uint32_t> counts, std::span<const double> chances,
                         double trials) {
    REQUIRE(counts.size() == chances.size());
    CHECK(std::accumulate(counts.begin(), counts.end(), 0.0) == trials);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        CAPTURE(index);
        const double mean = trials * chances[index];
        CHECK_THAT(counts[index], near(mean, 4.5 * std::sqrt(mean * (1 - chances[index])) +
                                                 (mean > 1e-6 ? 2 : 1e-6)));
    }
}

}  // namespace test

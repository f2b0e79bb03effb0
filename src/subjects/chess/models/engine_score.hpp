#pragma once

#include <cmath>

namespace chess {

/// The expected score of the side that an engine puts `centipawns` ahead, by the curve that Lichess
/// fitted to games between players rated 2300 and up.
inline double score_from_centipawns(double centipawns) {
    constexpr double slope = 0.00368208;
    return 1 / (1 + std::exp(-slope * centipawns));
}

}  // namespace chess

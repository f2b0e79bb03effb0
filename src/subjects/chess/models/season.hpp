// A round robin in which team 0 is ours.
#pragma once

#include <cstddef>
#include <vector>

#include "subjects/chess/models/team.hpp"

namespace chess {

struct Season {
    static constexpr std::size_t teams = 10;
    static constexpr std::size_t rounds = teams - 1;
    static constexpr std::size_t boards = 4;
    static constexpr std::size_t points_for_a_win = 2;
    static constexpr std::size_t most_points = points_for_a_win * rounds;
    static constexpr double rivals_draw_rate = 0.3;

    double lead = 0;    ///< our rating less the average of the rivals'
    double spread = 0;  ///< the rivals lie evenly from this far below their average to as far above
    double draw_rate = 0;  ///< in our own games

    /// The games of one match, from the side of `home`.
    [[nodiscard]] std::vector<Chances> match(std::size_t home, std::size_t away) const;

    /// Entry n is our chance of ending with n match points.
    [[nodiscard]] PointChances match_points() const;
    [[nodiscard]] double expected_points() const;
};

}  // namespace chess

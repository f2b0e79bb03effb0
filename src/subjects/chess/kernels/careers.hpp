// How a rating follows a player's true strength, over many simulated careers.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace chess {

/// The player starts correctly rated, and meets correctly rated opponents of equal true strength.
struct CareerPlan {
    static constexpr int careers = 300;
    static constexpr int games = 200;
    static constexpr int change_after = 60;
    static constexpr double draw_rate = 0.3;

    double k = 20;
    double change = 0;  ///< in true strength, in rating points
    std::uint32_t seed = 0;

    bool operator==(const CareerPlan&) const = default;
};

/// Ratings after one game, as points above the starting rating.
struct CareerSpread {
    double mean = 0;
    double deviation = 0;
    double low = 0;  ///< 90% of careers lie from `low` to `high`
    double high = 0;
};

struct Careers {
    std::vector<CareerSpread> by_game;  ///< from before the first
    std::optional<int> games_to_close_half;
};

Careers play_careers(const CareerPlan& plan);

}  // namespace chess

// Team matches. Board points add up, and the team scores 1, ½ or 0 as its total is above, at or
// below half of them, so the match score is not linear in the total.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace chess {

inline constexpr std::size_t most_boards = 12;

/// The chances of one game, or of one match.
struct Chances {
    double win = 0;
    double draw = 0;
    double loss = 0;

    [[nodiscard]] double score() const { return win + draw / 2; }
};

/// Elo fixes the expected score and leaves the draw rate free, up to twice the weaker side's score.
Chances game_chances(double expected, double draw_rate);

/// Entry n is the chance of n half points.
using PointChances = std::vector<double>;

PointChances with_game(const PointChances& before, const Chances& game);
PointChances board_points(std::span<const Chances> games);

/// `lead` is how many board points ahead the team already is, from games that have ended.
Chances match_chances(const PointChances& points, double lead = 0);
double match_score(std::span<const Chances> games, double lead = 0);

/// The standard deviation of a score of 1, ½ or 0.
double result_deviation(const Chances& chances);

/// Two teams in board order. Ours has White on the first, third and other odd boards.
struct Fixture {
    std::vector<double> ours;
    std::vector<double> theirs;
    std::vector<double> draw_rates;  ///< one for each board
    double white_advantage = 0;      ///< in rating points

    [[nodiscard]] double expected(std::size_t player, std::size_t board) const;
    [[nodiscard]] Chances game(std::size_t player, std::size_t board) const;
    [[nodiscard]] std::vector<Chances> games() const;
};

/// Teams whose ratings fall by `step` a board, ours `lead` ahead on each. If `inverted`, our
/// weakest player takes board 1 and the others each move down one.
Fixture ladder_fixture(std::size_t boards, double lead, double step, double draw_rate,
                       bool inverted);

}  // namespace chess

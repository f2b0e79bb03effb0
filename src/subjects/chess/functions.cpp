#include "subjects/chess/functions.hpp"

#include <algorithm>
#include <array>

#include "subjects/chess/models/clock.hpp"
#include "subjects/chess/models/elo.hpp"
#include "subjects/chess/models/engine_score.hpp"
#include "subjects/chess/models/gambit.hpp"
#include "subjects/chess/models/team.hpp"

namespace chess {
namespace {

using expr::Arguments;

double gambit_ev(Arguments a) {
    return expected_value({.chance = a[0], .good = a[1], .bad = a[2]});
}

double budget_from_minutes(Arguments a) {
    constexpr double most_moves = 1e6;
    return time_budget({.start = a[0] * seconds_per_minute,
                        .increment = a[1],
                        .moves = static_cast<int>(std::clamp(a[2], 0.0, most_moves))});
}

Chances game_of(Arguments a) { return game_chances(a[0], a[1]); }

/// From a draw rate and each board's expected score.
Chances match_of(Arguments a) {
    std::vector<Chances> games;
    for (const double expected : a.subspan(1)) games.push_back(game_chances(expected, a[0]));
    return match_chances(board_points(games));
}

double even_match(Arguments a) {
    const auto boards = static_cast<std::size_t>(std::clamp<double>(a[0], 1, most_boards));
    return match_score(std::vector(boards, game_of(a.subspan(1))));
}

constexpr auto all_functions = std::to_array<expr::Function>({
    {"game_score", 2, 2, [](Arguments a) { return game_score(a[0], a[1]); }},
    {"gambit_ev", 3, 3, gambit_ev},
    {"break_even", 3, 3, [](Arguments a) { return break_even_chance(a[0], a[1], a[2]); }},
    {"expected_score", 2, 2, [](Arguments a) { return expected_score(a[0], a[1]); }},
    {"rating_gap", 1, 1, [](Arguments a) { return rating_gap(a[0]); }},
    {"rating_change", 4, 4, [](Arguments a) { return rating_change(a[0], a[1], a[2], a[3]); }},
    {"time_budget", 3, 3, budget_from_minutes},
    {"win_chance", 2, 2, [](Arguments a) { return game_of(a).win; }},
    {"draw_chance", 2, 2, [](Arguments a) { return game_of(a).draw; }},
    {"loss_chance", 2, 2, [](Arguments a) { return game_of(a).loss; }},
    {"match_score", 2, most_boards + 1, [](Arguments a) { return match_of(a).score(); }},
    {"match_win", 2, most_boards + 1, [](Arguments a) { return match_of(a).win; }},
    {"match_draw", 2, most_boards + 1, [](Arguments a) { return match_of(a).draw; }},
    {"even_match", 3, 3, even_match},
    {"engine_score", 1, 1, [](Arguments a) { return score_from_centipawns(a[0]); }},
});

}  // namespace

const std::span<const expr::Function> model_functions = all_functions;

}  // namespace chess

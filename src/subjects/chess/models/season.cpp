#include "subjects/chess/models/season.hpp"

#include "subjects/chess/models/elo.hpp"

namespace chess {

std::vector<Chances> Season::match(std::size_t home, std::size_t away) const {
    const auto rating = [&](std::size_t team) {
        return team == 0 ? lead : spread * (2 * static_cast<double>(team - 1) / (rounds - 1) - 1);
    };
    const auto game = game_chances(expected_score(rating(home), rating(away)),
                                   home == 0 || away == 0 ? draw_rate : rivals_draw_rate);
    std::vector games(boards, game);
    return games;
}

PointChances Season::match_points() const {
    // A match brings 2, 1 or 0 points, just as a game brings half points.
    PointChances points{1};
    for (std::size_t rival = 1; rival < teams; ++rival)
        points = with_game(points, match_chances(board_points(match(0, rival))));
    return points;
}

double Season::expected_points() const {
    double total = 0;
    for (std::size_t rival = 1; rival < teams; ++rival)
        total += points_for_a_win * match_score(match(0, rival));
    return total;
}

}  // namespace chess

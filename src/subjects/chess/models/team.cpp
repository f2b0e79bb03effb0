#include "subjects/chess/models/team.hpp"

#include <algorithm>
#include <cmath>

#include "subjects/chess/models/elo.hpp"

namespace chess {

Chances game_chances(double expected, double draw_rate) {
    const double draw = std::max(std::min(draw_rate, 2 * std::min(expected, 1 - expected)), 0.0);
    return {.win = expected - draw / 2, .draw = draw, .loss = 1 - expected - draw / 2};
}

PointChances with_game(const PointChances& before, const Chances& game) {
    PointChances after(before.size() + 2);
    for (std::size_t points = 0; points < before.size(); ++points) {
        after[points] += before[points] * game.loss;
        after[points + 1] += before[points] * game.draw;
        after[points + 2] += before[points] * game.win;
    }
    return after;
}

PointChances board_points(std::span<const Chances> games) {
    // In place, from the top down, since a map asks for thousands of these.
    PointChances points(2 * games.size() + 1);
    points.front() = 1;
    for (std::size_t played = 0; played < games.size(); ++played) {
        const auto& game = games[played];
        for (auto halves = 2 * played + 1; halves-- > 0;) {
            points[halves + 2] += points[halves] * game.win;
            points[halves + 1] += points[halves] * game.draw;
            points[halves] *= game.loss;
        }
    }
    return points;
}

Chances match_chances(const PointChances& points, double lead) {
    // With n half points from b boards, the team gains n − b board points on the other.
    const double boards = static_cast<double>(points.size() - 1) / 2;
    Chances match;
    for (std::size_t halves = 0; halves < points.size(); ++halves) {
        const double margin = lead + static_cast<double>(halves) - boards;
        if (margin == 0) {
            match.draw += points[halves];
        } else {
            (margin > 0 ? match.win : match.loss) += points[halves];
        }
    }
    return match;
}

double match_score(std::span<const Chances> games, double lead) {
    return match_chances(board_points(games), lead).score();
}

double result_deviation(const Chances& chances) {
    return std::sqrt(
        std::max(chances.win + chances.draw / 4 - chances.score() * chances.score(), 0.0));
}

double Fixture::expected(std::size_t player, std::size_t board) const {
    return expected_score(ours[player] + (board % 2 == 0 ? white_advantage : -white_advantage),
                          theirs[board]);
}

Chances Fixture::game(std::size_t player, std::size_t board) const {
    return game_chances(expected(player, board), draw_rates[board]);
}

std::vector<Chances> Fixture::games() const {
    std::vector<Chances> all;
    all.reserve(ours.size());
    for (std::size_t board = 0; board < ours.size(); ++board) all.push_back(game(board, board));
    return all;
}

Fixture ladder_fixture(std::size_t boards, double lead, double step, double draw_rate,
                       bool inverted) {
    Fixture fixture{.draw_rates = std::vector(boards, draw_rate)};
    fixture.ours.reserve(boards);
    fixture.theirs.reserve(boards);
    for (std::size_t board = 0; board < boards; ++board) {
        fixture.theirs.push_back(-step * static_cast<double>(board));
        fixture.ours.push_back(fixture.theirs.back() + lead);
    }
    if (inverted) std::ranges::rotate(fixture.ours, fixture.ours.end() - 1);
    return fixture;
}

}  // namespace chess

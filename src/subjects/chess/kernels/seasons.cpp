#include "subjects/chess/kernels/seasons.hpp"

#include <algorithm>

#include "subjects/chess/kernels/boards.hpp"

namespace chess {
namespace {

/// A team's standing as one number that sorts by match points and then by half board points.
using Standing = std::uint16_t;
using Table = std::array<Standing, Season::teams>;

constexpr unsigned halves_in_a_match = 2 * Season::boards;
constexpr unsigned match_point = Season::rounds * halves_in_a_match + 1;

Standing standing_from(unsigned halves) {
    const unsigned points = (halves >= Season::boards ? 1 : 0) + (halves > Season::boards ? 1 : 0);
    return static_cast<Standing>(points * match_point + halves);
}

void play_league(std::span<const std::uint32_t> words, sim::LaneRandom& random,
                 std::span<Table> tables) {
    constexpr std::size_t words_per_match = Season::boards * words_per_board;
    Totals totals;
    for (std::size_t home = 0; home < Season::teams; ++home) {
        for (auto away = home + 1; away < Season::teams; ++away) {
            play_boards(words.first(words_per_match),
                        (tables.size() + sim::lane_count - 1) / sim::lane_count, random, totals);
            words = words.subspan(words_per_match);
            for (std::size_t season = 0; season < tables.size(); ++season) {
                const unsigned halves = totals.of_match(season);
                tables[season][home] += standing_from(halves);
                tables[season][away] += standing_from(halves_in_a_match - halves);
            }
        }
    }
}

}  // namespace

sim::Experiment season_experiment(const Season& season) {
    sim::Experiment experiment{.kernel = season_kernel.name,
                               .counts = Season::most_points + 1 + Season::teams,
                               .largest_chunk = 1U << 16};
    for (std::size_t home = 0; home < Season::teams; ++home) {
        for (auto away = home + 1; away < Season::teams; ++away) {
            for (const auto& game : season.match(home, away)) encode_board(game, experiment.words);
        }
    }
    return experiment;
}

sim::Words play_seasons(std::span<const std::uint32_t> words, const sim::Chunk& chunk) {
    sim::LaneRandom random(chunk.seed, chunk.index);
    sim::Random lots(~std::uint64_t{chunk.seed}, chunk.index);
    sim::Words counts(Season::most_points + 1 + Season::teams);
    for (std::size_t left = chunk.trials; left > 0;) {
        std::vector<Table> tables(std::min(left, Totals::most_matches));
        play_league(words, random, tables);
        for (const auto& table : tables) {
            const auto above =
                std::ranges::count_if(table, [&](Standing other) { return other > table[0]; });
            ++counts[table[0] / match_point];
            ++counts[Season::most_points + 1 + above +
                     lots.below(std::ranges::count(table, table[0]))];
        }
        left -= tables.size();
    }
    return counts;
}

}  // namespace chess

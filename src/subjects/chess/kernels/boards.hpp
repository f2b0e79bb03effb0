// Playing the boards of many matches at once, bit-sliced.
//
// A game is decided by comparing a random number with a 32-bit chance, one binary digit at a time
// from the top. Each random bit settles the comparison or, half the time, leaves it to the next,
// so about eleven words of 128 bits decide 128 games. Every game has random bits of its own.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "sim/experiment.hpp"
#include "sim/lanes.hpp"
#include "subjects/chess/models/team.hpp"

namespace chess {

inline constexpr std::size_t words_per_board = 3;

void encode_board(const Chances& game, sim::Words& words);

/// Totals in half points for a batch of matches, as binary digits: bit n of `digits[d][b]` is
/// digit d of the total of match n in block b.
struct Totals {
    static constexpr std::size_t most_blocks = 64;
    static constexpr std::size_t most_digits = 5;
    static constexpr std::size_t most_matches = most_blocks * sim::lane_count;

    std::array<std::array<sim::Lanes, most_blocks>, most_digits> digits;

    [[nodiscard]] unsigned of_match(std::size_t match) const;
};

/// Plays `blocks` × 128 matches on the boards that `words` describe.
void play_boards(std::span<const std::uint32_t> words, std::size_t blocks, sim::LaneRandom& random,
                 Totals& totals);

}  // namespace chess

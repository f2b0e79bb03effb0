#include "subjects/chess/kernels/matches.hpp"

#include <algorithm>
#include <bit>

#include "subjects/chess/kernels/boards.hpp"

namespace chess {
namespace {

/// Gives the matches beyond the first `matches` of a part-filled last block a total of 0.
void clear_unused_lanes(Totals& totals, std::size_t matches) {
    constexpr std::size_t word_bits = 64;
    const auto used = matches % sim::lane_count;
    if (used == 0) return;
    const auto low_bits = [](std::size_t count) {
        return count >= word_bits ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
    };
    const sim::Lanes mask{low_bits(used), low_bits(used - std::min(used, word_bits))};
    for (auto& digit : totals.digits) digit[matches / sim::lane_count] &= mask;
}

/// How many totals have at least the binary digits of `pattern` set.
std::uint32_t count_containing(const Totals& totals, std::size_t blocks, unsigned pattern) {
    std::array<sim::Lanes, Totals::most_blocks> product;
    const sim::Lanes* lanes = totals.digits[std::countr_zero(pattern)].data();
    for (auto rest = pattern & (pattern - 1); rest != 0; rest &= rest - 1) {
        const auto& digit = totals.digits[std::countr_zero(rest)];
        for (std::size_t block = 0; block < blocks; ++block)
            product[block] = lanes[block] & digit[block];
        lanes = product.data();
    }
    int count = 0;
    for (std::size_t block = 0; block < blocks; ++block)
        count += std::popcount(lanes[block][0]) + std::popcount(lanes[block][1]);
    return count;
}

}  // namespace

sim::Experiment match_experiment(std::span<const Chances> games) {
    sim::Experiment experiment{
        .kernel = match_kernel.name,
        .counts = 2 * games.size() + 1,
        .largest_chunk = static_cast<std::uint32_t>((1U << 26) / games.size())};
    for (const auto& game : games) encode_board(game, experiment.words);
    return experiment;
}

sim::Words play_matches(std::span<const std::uint32_t> words, const sim::Chunk& chunk) {
    sim::LaneRandom random(chunk.seed, chunk.index);
    sim::Words counts(2 * (words.size() / words_per_board) + 1);
    counts[0] = chunk.trials;
    Totals totals;
    for (std::size_t left = chunk.trials; left > 0;) {
        const auto matches = std::min(left, Totals::most_matches);
        const auto blocks = (matches + sim::lane_count - 1) / sim::lane_count;
        play_boards(words, blocks, random, totals);
        clear_unused_lanes(totals, matches);
        for (unsigned pattern = 1; pattern < counts.size(); ++pattern)
            counts[pattern] += count_containing(totals, blocks, pattern);
        left -= matches;
    }
    // Inclusion and exclusion turns "has at least these digits" into "has exactly these".
    for (std::size_t digit = 1; digit < counts.size(); digit *= 2) {
        for (std::size_t pattern = 0; pattern < counts.size(); ++pattern) {
            if ((pattern & digit) != 0) counts[pattern ^ digit] -= counts[pattern];
        }
    }
    return counts;
}

}  // namespace chess

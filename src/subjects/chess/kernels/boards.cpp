#include "subjects/chess/kernels/boards.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace chess {
namespace {

constexpr std::size_t chance_digits = 32;

/// Testing for undecided games costs a mispredicted branch, so it waits until they are unlikely.
constexpr std::size_t digits_before_testing = 10;

constexpr unsigned draw_points = 1;
constexpr unsigned win_points = 2;

/// One random bit sends a game to one of two halves. In each half it either gets that half's rare
/// result or the common one, which is the likeliest of the three. A result that is not the
/// likeliest has a chance of at most ½, so it always fits in its half, and one comparison will do.
struct Board {
    /// A digit of the rare result's chance is `base ^ (flip & half)`.
    struct Digit {
        sim::Lanes base;
        sim::Lanes flip;
    };
    std::array<Digit, chance_digits> digits;
    std::array<sim::Lanes, 3>
        is_draw;  ///< the first half's rare result, the second's, the common one
    std::array<sim::Lanes, 3> is_win;

    explicit Board(std::span<const std::uint32_t> words) {
        for (std::size_t digit = 0; digit < chance_digits; ++digit) {
            const auto bit = [&](std::uint32_t chance) {
                return sim::all_lanes(((chance >> (chance_digits - 1 - digit)) & 1) != 0);
            };
            digits[digit] = {bit(words[0]), bit(words[0] ^ words[1])};
        }
        for (unsigned role = 0; role < 3; ++role) {
            const unsigned points = (words[2] + 1 + role) % 3;
            is_draw[role] = sim::all_lanes(points == draw_points);
            is_win[role] = sim::all_lanes(points == win_points);
        }
    }
};

template <std::size_t total_digits>
void add_board(const Board& board, std::size_t blocks, sim::LaneRandom& stream, Totals& totals) {
    // A copy stays in registers, where the stream itself might alias the totals.
    auto random = stream;
    for (std::size_t block = 0; block < blocks; ++block) {
        const sim::Lanes half = random.next();
        sim::Lanes undecided = sim::all_lanes(true);
        sim::Lanes rare{};
        // Where a random bit differs from the chance's digit, the digit says which is smaller.
        const auto compare = [&](const Board::Digit& digit) {
            rare = sim::select(undecided, digit.base ^ (digit.flip & half), rare);
            undecided &= random.next();
        };
        // Unrolled, V8 runs out of registers and the kernel loses a third of its speed.
#ifdef __wasm_simd128__
#pragma clang loop unroll(disable)
#endif
        for (std::size_t digit = 0; digit < digits_before_testing; ++digit)
            compare(board.digits[digit]);
        for (auto digit = digits_before_testing; sim::any(undecided) && digit < chance_digits;
             ++digit)
            compare(board.digits[digit]);

        const auto outcome = [&](const std::array<sim::Lanes, 3>& by_role) {
            return sim::select(rare, sim::select(half, by_role[1], by_role[0]), by_role[2]);
        };
        const sim::Lanes draws = outcome(board.is_draw);
        sim::Lanes carry = (totals.digits[0][block] & draws) | outcome(board.is_win);
        totals.digits[0][block] ^= draws;
        for (std::size_t digit = 1; digit < total_digits; ++digit) {
            const sim::Lanes before = totals.digits[digit][block];
            totals.digits[digit][block] = before ^ carry;
            carry &= before;
        }
    }
    stream = random;
}

}  // namespace

void encode_board(const Chances& game, sim::Words& words) {
    const std::array by_points{game.loss, game.draw, game.win};
    const auto common =
        static_cast<std::uint32_t>(std::ranges::max_element(by_points) - by_points.begin());
    for (const std::uint32_t step : {1U, 2U}) {
        // The last digit stands for all that would follow it, so all ones is exactly 1.
        const double in_its_half = std::clamp(2 * by_points.at((common + step) % 3), 0.0, 1.0);
        words.push_back(static_cast<std::uint32_t>(std::round(in_its_half * UINT32_MAX)));
    }
    words.push_back(common);
}

unsigned Totals::of_match(std::size_t match) const {
    constexpr std::size_t word_bits = 64;
    unsigned total = 0;
    for (std::size_t digit = 0; digit < most_digits; ++digit) {
        const std::uint64_t word = digits[digit][match / sim::lane_count][match / word_bits % 2];
        total |= static_cast<unsigned>((word >> (match % word_bits)) & 1) << digit;
    }
    return total;
}

void play_boards(std::span<const std::uint32_t> words, std::size_t blocks, sim::LaneRandom& random,
                 Totals& totals) {
    totals = {};
    for (std::size_t played = 1; played * words_per_board <= words.size(); ++played) {
        const Board board(words.subspan((played - 1) * words_per_board));
        // Only the digits that the total can have reached so far need adding.
        switch (std::bit_width(played * win_points)) {
            case 2: add_board<2>(board, blocks, random, totals); break;
            case 3: add_board<3>(board, blocks, random, totals); break;
            default: add_board<Totals::most_digits>(board, blocks, random, totals);
        }
    }
}

}  // namespace chess

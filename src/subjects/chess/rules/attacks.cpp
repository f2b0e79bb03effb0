#include "subjects/chess/rules/attacks.hpp"

#include <initializer_list>

namespace chess {
namespace {

struct Step {
    int files = 0;
    int ranks = 0;
};

using SquareTable = std::array<Squares, 64>;

/// For every square, where up to `repeats` of any one of the steps lead.
constexpr SquareTable stepping(std::initializer_list<Step> steps, int repeats = 1) {
    SquareTable table{};
    for (Square from = 0; from < 64; ++from) {
        for (const auto step : steps) {
            for (int times = 1; times <= repeats; ++times) {
                const int file = file_of(from) + times * step.files;
                const int rank = rank_of(from) + times * step.ranks;
                if (file >= 0 && file < 8 && rank >= 0 && rank < 8)
                    table[from] |= only(square_at(file, rank));
            }
        }
    }
    return table;
}

constexpr auto knight_jumps =
    stepping({{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}});
constexpr auto king_steps =
    stepping({{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}});
constexpr std::array pawn_captures{stepping({{-1, 1}, {1, 1}}), stepping({{-1, -1}, {1, -1}})};
constexpr auto rising_diagonals = stepping({{1, 1}, {-1, -1}}, 7);
constexpr auto falling_diagonals = stepping({{1, -1}, {-1, 1}}, 7);

/// The part of a line through `from` that lies between the nearest blockers on either side.
Squares slide(Squares line, Square from, Squares occupied) {
    const Squares lower = only(from) - 1;
    const Squares blockers = line & occupied & ~only(from);
    const Squares nearest_below = std::bit_floor((blockers & lower) | 1);
    const Squares above = blockers & ~lower;
    return line & ~only(from) & (above ^ (above - 1)) & ~(nearest_below - 1);
}

Squares diagonally(Square from, Squares occupied) {
    return slide(rising_diagonals[from], from, occupied) |
           slide(falling_diagonals[from], from, occupied);
}

Squares straight(Square from, Squares occupied) {
    return slide(whole_file(file_of(from)), from, occupied) |
           slide(whole_rank(rank_of(from)), from, occupied);
}

}  // namespace

Squares attacks(Piece piece, Square from, Squares occupied) {
    switch (piece.kind) {
        case Kind::pawn: return pawn_captures[static_cast<std::size_t>(piece.side)][from];
        case Kind::knight: return knight_jumps[from];
        case Kind::bishop: return diagonally(from, occupied);
        case Kind::rook: return straight(from, occupied);
        case Kind::queen: return diagonally(from, occupied) | straight(from, occupied);
        case Kind::king: return king_steps[from];
    }
    return 0;
}

bool is_attacked(const Position& position, Square square, Squares attackers, Squares occupied) {
    const auto side = (attackers & position.of(Side::white)) != 0 ? Side::black : Side::white;
    const Squares leapers = (attacks({side, Kind::pawn}, square, 0) & position.of(Kind::pawn)) |
                            (knight_jumps[square] & position.of(Kind::knight)) |
                            (king_steps[square] & position.of(Kind::king));
    const Squares queens = position.of(Kind::queen);
    const Squares on_diagonals = (rising_diagonals[square] | falling_diagonals[square]) &
                                 (position.of(Kind::bishop) | queens);
    const Squares on_lines = (whole_file(file_of(square)) | whole_rank(rank_of(square))) &
                             (position.of(Kind::rook) | queens);
    if ((attackers & (leapers | on_diagonals | on_lines)) == 0) return false;
    return (attackers & (leapers | (on_diagonals & diagonally(square, occupied)) |
                         (on_lines & straight(square, occupied)))) != 0;
}

bool is_attacked(const Position& position, Square square, Side by) {
    return is_attacked(position, square, position.of(by), position.occupied());
}

bool is_in_check(const Position& position, Side side) {
    return is_attacked(position, std::countr_zero(position.of(Piece{side, Kind::king})),
                       other(side));
}

}  // namespace chess

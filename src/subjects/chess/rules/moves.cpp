#include "subjects/chess/rules/moves.hpp"

#include <cmath>
#include <cstdlib>

#include "subjects/chess/rules/attacks.hpp"

namespace chess {
namespace {

constexpr int forward(Side side) { return side == Side::white ? 8 : -8; }

Squares pawn_targets(const Position& position, Square from) {
    const auto side = position.to_move;
    Squares targets =
        attacks({side, Kind::pawn}, from, 0) & (position.of(other(side)) | position.en_passant);
    const Squares empty = ~position.occupied();
    const Square ahead = from + forward(side);
    if ((empty & only(ahead)) == 0) return targets;
    if (rank_of(from - forward(side)) == home_rank(side))
        targets |= empty & only(ahead + forward(side));
    return targets | only(ahead);
}

Squares castling_targets(const Position& position, Square king) {
    const auto enemy = other(position.to_move);
    Squares targets = 0;
    Squares rooks = position.castling_rooks & position.of(position.to_move);
    if (rooks != 0) rooks &= attacks({enemy, Kind::rook}, king, position.occupied());
    while (rooks != 0) {
        const int step = take_square(rooks) > king ? 1 : -1;
        if (!is_attacked(position, king, enemy) && !is_attacked(position, king + step, enemy))
            targets |= only(king + 2 * step);
    }
    return targets;
}

/// Where a piece of the side to move could go, if its king's safety did not matter.
Squares targets_of(const Position& position, Piece piece, Square from) {
    if (piece.kind == Kind::pawn) return pawn_targets(position, from);
    const Squares targets = attacks(piece, from, position.occupied()) & ~position.of(piece.side);
    return piece.kind == Kind::king ? targets | castling_targets(position, from) : targets;
}

/// The square that a move goes to, and that of a pawn which it takes en passant.
Squares cleared_by(const Position& position, Piece piece, Move move) {
    const bool passes = piece.kind == Kind::pawn && position.en_passant == only(move.to);
    return only(move.to) | (passes ? only(move.to - forward(piece.side)) : 0);
}

void move_pieces(Position& position, Piece piece, Move move) {
    if (is_castling(position, move)) {
        const Piece rook{piece.side, Kind::rook};
        position.remove(rook, only(square_at(move.to > move.from ? 7 : 0, rank_of(move.from))));
        position.put(rook, (move.from + move.to) / 2);
    }
    const auto taken = position.kind_at(move.to);
    position.remove({other(piece.side), taken}, cleared_by(position, piece, move));
    position.remove(piece, only(move.from));
    position.put({piece.side, move.promotion.value_or(piece.kind)}, move.to);
}

bool keeps_king_safe(const Position& position, Piece piece, Move move) {
    const Squares gone = only(move.from) | cleared_by(position, piece, move);
    const Square king = piece.kind == Kind::king
                            ? move.to
                            : std::countr_zero(position.of(Piece{piece.side, Kind::king}));
    return !is_attacked(position, king, position.of(other(piece.side)) & ~gone,
                        (position.occupied() & ~gone) | only(move.to));
}

}  // namespace

bool can_move(const Position& position, Square from, Square to) {
    const Piece piece{position.to_move, position.kind_at(from)};
    return (position.of(piece.side) & only(from)) != 0 &&
           (targets_of(position, piece, from) & only(to)) != 0 &&
           keeps_king_safe(position, piece, {from, to});
}

bool is_promotion(const Position& position, Square from, Square to) {
    return (position.of(Kind::pawn) & only(from)) != 0 &&
           rank_of(to) == home_rank(other(position.to_move));
}

bool is_castling(const Position& position, Move move) {
    return (position.of(Kind::king) & only(move.from)) != 0 && std::abs(move.to - move.from) == 2;
}

bool is_capture(const Position& position, Move move) {
    const bool is_pawn = (position.of(Kind::pawn) & only(move.from)) != 0;
    return ((position.occupied() | (is_pawn ? position.en_passant : 0)) & only(move.to)) != 0;
}

std::vector<Move> legal_moves(const Position& position) {
    std::vector<Move> moves;
    for (const auto kind : all_kinds) {
        const Piece piece{position.to_move, kind};
        for (Squares pieces = position.of(piece); pieces != 0;) {
            const Square from = take_square(pieces);
            for (Squares targets = targets_of(position, piece, from); targets != 0;) {
                const Square to = take_square(targets);
                if (!keeps_king_safe(position, piece, {from, to})) continue;
                if (!is_promotion(position, from, to)) {
                    moves.push_back({from, to});
                    continue;
                }
                for (const auto crowned : {Kind::queen, Kind::rook, Kind::bishop, Kind::knight})
                    moves.push_back({from, to, crowned});
            }
        }
    }
    return moves;
}

Position play(Position position, Move move) {
    make_move(position, move);
    return position;
}

void make_move(Position& position, Move move) {
    const Piece piece{position.to_move, position.kind_at(move.from)};
    const bool is_pawn = piece.kind == Kind::pawn;
    position.quiet_plies = is_pawn || is_capture(position, move) ? 0 : position.quiet_plies + 1;
    move_pieces(position, piece, move);
    position.castling_rooks &= ~(only(move.from) | only(move.to));
    if (piece.kind == Kind::king) position.castling_rooks &= ~whole_rank(home_rank(piece.side));
    position.to_move = other(piece.side);
    ++position.ply;

    const bool is_double_step = is_pawn && std::abs(move.to - move.from) == 16;
    position.en_passant = is_double_step ? only((move.from + move.to) / 2) : 0;
    settle_en_passant(position);
}

void settle_en_passant(Position& position) {
    if (position.en_passant == 0) return;
    const Square target = std::countr_zero(position.en_passant);
    const Piece pawn{position.to_move, Kind::pawn};
    Squares takers = attacks({other(pawn.side), Kind::pawn}, target, 0) & position.of(pawn);
    while (takers != 0) {
        if (keeps_king_safe(position, pawn, {take_square(takers), target})) return;
    }
    position.en_passant = 0;
}

}  // namespace chess

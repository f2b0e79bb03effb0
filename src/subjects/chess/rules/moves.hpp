// The rules of chess. Positions must be legal, as parse_fen and play leave them.
#pragma once

#include <optional>
#include <vector>

#include "subjects/chess/rules/position.hpp"

namespace chess {

/// Castling is the king's move of two squares.
struct Move {
    Square from = 0;
    Square to = 0;
    std::optional<Kind> promotion;

    bool operator==(const Move&) const = default;
};

/// Whether the side to move may move the piece on `from` to `to`.
bool can_move(const Position& position, Square from, Square to);
bool is_promotion(const Position& position, Square from, Square to);
bool is_castling(const Position& position, Move move);
bool is_capture(const Position& position, Move move);

std::vector<Move> legal_moves(const Position& position);

/// The move must be legal.
Position play(Position position, Move move);
/// As `play`, without the copy.
void make_move(Position& position, Move move);

/// Clears the en passant square unless a pawn can legally capture there.
void settle_en_passant(Position& position);

}  // namespace chess

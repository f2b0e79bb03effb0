// Which squares a piece attacks.
#pragma once

#include "subjects/chess/rules/position.hpp"

namespace chess {

/// A queen, rook or bishop sees as far as the first occupied square, inclusive.
Squares attacks(Piece piece, Square from, Squares occupied);

bool is_attacked(const Position& position, Square square, Side by);

/// By some of one side's pieces, if `occupied` were the squares in their way.
bool is_attacked(const Position& position, Square square, Squares attackers, Squares occupied);

/// The position must have that side's king.
bool is_in_check(const Position& position, Side side);

}  // namespace chess

// Forsyth–Edwards Notation, which writes a position on one line.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "subjects/chess/rules/position.hpp"

namespace chess {

/// A legal position, or a sentence that says what is wrong. The fields after the side to move may
/// be left out. A right to castle or capture en passant that the pieces rule out is dropped.
std::expected<Position, std::string> parse_fen(std::string_view fen);

std::string to_fen(const Position& position);

}  // namespace chess

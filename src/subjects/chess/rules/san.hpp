// Standard algebraic notation, in which people write moves: e4, Nxf7+, O-O, e8=Q.
#pragma once

#include <expected>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subjects/chess/rules/moves.hpp"

namespace chess {

/// A legal move, or a sentence that says what is wrong. It also takes 0-0, e8Q, marks such as !?,
/// and the long forms Ng1-f3 and g1f3, which engines use.
std::expected<Move, std::string> parse_move(const Position& position, std::string_view text);

std::string to_san(const Position& position, Move move);

/// With its move number: "5.d3" or "5…Bc5".
std::string numbered_san(const Position& position, Move move);

/// For a reader who does not know the notation: "Black’s knight on f6 takes a pawn on e4".
std::string in_words(const Position& position, Move move);

/// Moves from a starting position.
struct Line {
    Position start = starting_position();
    std::vector<Move> moves;

    /// The position after that many moves, or all of them.
    [[nodiscard]] Position after(std::size_t plies = SIZE_MAX) const;
    /// "e4 e5 Nf3"
    [[nodiscard]] std::string plain() const;
    /// "1.e4 e5 2.Nf3"
    [[nodiscard]] std::string numbered() const;
};

/// Moves with spaces between, and with or without their numbers.
std::expected<Line, std::string> parse_line(std::string_view text,
                                            const Position& start = starting_position());

/// What follows a move number such as "12." or "12...", or all of a word that has none.
std::string_view without_move_number(std::string_view word);

}  // namespace chess

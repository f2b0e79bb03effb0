// Reads games one at a time, as Lichess, Chess.com and ChessBase write them.
//
//     PgnReader reader(source);
//     while (const auto game = reader.next()) {
//         if (*game) use(**game); else report(game->error());
//     }
#pragma once

#include <expected>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "subjects/chess/rules/fault.hpp"
#include "subjects/chess/rules/outcome.hpp"
#include "subjects/chess/rules/pgn_scanner.hpp"
#include "subjects/chess/rules/san.hpp"

namespace chess {

struct Game {
    std::vector<std::pair<std::string, std::string>> tags;  ///< U+FFFD for what is not UTF-8
    Line line;                                              ///< without its variations
    Result result = Result::unfinished;
    std::size_t first_line = 1;
    std::vector<MoveNote> notes;  ///< by move, as far as the last that has one, if they are read

    /// Empty if the game has no such tag.
    [[nodiscard]] std::string_view tag(std::string_view name) const;
};

/// From the side's Elo tag, as `read_rating` reads it.
std::expected<double, std::string> rating_of(const Game& game, Side side);

struct PgnFault : Fault {
    bool in_game = true;  ///< false for text that has neither a tag nor a move, such as a heading

    /// The game as far as it was read, if all that is wrong is that it is of another variant.
    std::optional<Game> variant;
};

class PgnReader {
public:
    explicit PgnReader(ByteSource source, bool reads_notes = false)
        : scanner_(std::move(source), reads_notes) {}

    /// The next game, or the first thing wrong with it, or nothing at the end of the file.
    std::optional<std::expected<Game, PgnFault>> next();
    /// The line that it has reached.
    [[nodiscard]] std::size_t line() const { return scanner_.token().line; }

private:
    void read_tags(Game& game);
    void read_result_tag(Game& game);
    void read_moves(Game& game);
    /// Whether the word ends the game.
    bool read_word(std::string_view word, Game& game);
    void check_move_number(std::string_view word, const Game& game);
    void settle_result(Result result, Game& game);
    void read_move(std::string_view word, Game& game);
    bool read_typeset(std::string_view bytes, Game& game);
    void fail(std::size_t line, std::string message);

    PgnScanner scanner_;
    Position position_;
    /// A Result tag that could not be read, which matters unless the moves end in a result.
    std::optional<Fault> unread_result_;
    std::optional<Fault> fault_;
    /// The line of the game's latest comment that may have swallowed moves, or 0.
    std::size_t doubtful_comment_ = 0;
    bool is_variant_ = false;
};

}  // namespace chess

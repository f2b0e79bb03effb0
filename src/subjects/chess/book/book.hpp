// The book of gambits: what people played in each position, and what an engine makes of each move.
// docs/gambit-book.md describes its file, which `guide book` writes.
#pragma once

#include <expected>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "subjects/chess/book/tables.hpp"

namespace chess {

/// Where a course keeps its book.
constexpr std::string_view book_file = "data/gambit-book.tsv";

/// An engine's verdict, from White's side.
struct Evaluation {
    int centipawns = 0;  ///< for a forced mate, only its sign
    bool mate = false;

    /// "34", "-120", "+M" or "-M".
    [[nodiscard]] std::string text() const;
    static std::optional<Evaluation> parse(std::string_view text);
    bool operator==(const Evaluation&) const = default;
};

/// Games from one source, in bands of the mover's rating.
struct Pool {
    std::string name;
    std::string source;
    std::vector<std::string> bands;

    [[nodiscard]] std::optional<std::size_t> find_band(std::string_view band) const;
};

struct Reply {
    Move move;
    Evaluation evaluation;                    ///< of the position after it
    std::vector<std::vector<Tally>> tallies;  ///< by pool and band
};

struct Entry {
    Line line;  ///< one way to reach the position
    Evaluation evaluation;
    Move engine_move;
    std::vector<Reply> replies;  ///< the engine's own move among them
};

class Book {
public:
    std::string engine;
    int engine_depth = 0;
    std::vector<Pool> pools;
    std::vector<Gambit> gambits;

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const Entry* find(const Position& position) const;
    [[nodiscard]] const Gambit* find_gambit(std::string_view id) const;
    [[nodiscard]] std::optional<std::size_t> find_pool(std::string_view name) const;
    /// The entry for the position after a line, which is added if it is new.
    Entry& entry_for(const Line& line);
    /// A reply of an entry, which is added with no games if it is new.
    Reply& reply_for(Entry& entry, Move move) const;

private:
    std::vector<Entry> entries_;
    std::map<Position::Key, std::size_t> places_;
};

std::expected<Book, Fault> read_book(std::string_view table);
std::string write_book(const Book& book);

}  // namespace chess

// Counts the replies and results in the positions that follow the offers of some gambits.
#pragma once

#include <ankerl/unordered_dense.h>
#include <vector>

#include "subjects/chess/book/tables.hpp"
#include "subjects/chess/rules/pgn.hpp"

namespace chess {

struct CountOptions {
    int depth = 6;          ///< plies past the offer
    int fewest_games = 10;  ///< that a position other than an offer needs
    std::vector<int>
        band_edges;  ///< rising ratings at which a band starts; none for one band, "all"
};

/// Games that reach one position by different orders of moves are counted together.
class Counter {
public:
    Counter(std::vector<Gambit> gambits, CountOptions options);

    /// An unfinished game counts for nothing.
    void add(const Game& game);

    /// Gambit by gambit and level by level, with the commonest replies first.
    [[nodiscard]] std::vector<Count> counts() const;
    /// The games that went on from a position.
    [[nodiscard]] std::int64_t games_from(const Position& position) const;

private:
    struct Played {
        Move move;
        std::size_t band = 0;
        Tally tally;
    };

    struct KeyHash {
        std::size_t operator()(const Position::Key& key) const noexcept;
    };

    static Tally& tally_of(std::vector<Played>& replies, Move move, std::size_t band);
    [[nodiscard]] std::size_t band_of(const Game& game, Side mover) const;
    /// The bands of each reply stay together, in their order.
    [[nodiscard]] std::vector<Played> commonest_first(const Position& position) const;

    std::vector<Gambit> gambits_;
    std::vector<Position> offers_;
    CountOptions options_;
    std::vector<std::string> band_names_;
    int plies_counted_ = 16;  ///< more only where an offer and the depth need it
    ankerl::unordered_dense::segmented_map<Position::Key, std::vector<Played>, KeyHash> replies_;
    std::vector<const std::vector<Played>*> visited_;  ///< by one game. That map moves no entry
};

}  // namespace chess

// What the labs on real gambits share: the book, and the choice of whose games to study how deeply.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/labs/lab.hpp"
#include "base/hash.hpp"
#include "subjects/chess/book/study.hpp"

namespace chess {

class BookControls {
public:
    BookControls(const Book& book, std::size_t pool, int depth);
    BookControls(const BookControls&) = delete;
    BookControls& operator=(const BookControls&) = delete;
    ~BookControls() = default;

    [[nodiscard]] const Book& book() const { return book_; }
    [[nodiscard]] Study study(const Gambit& gambit) const;
    /// Differs whenever the pool or the band does.
    [[nodiscard]] base::Hash games() const;
    /// Differs whenever `study` would.
    [[nodiscard]] base::Hash setting() const;
    /// "online games by players rated 1200–1499"
    [[nodiscard]] std::string games_in_words() const;

    std::vector<lab::Input*> inputs() { return {&depth_, &plays_best_}; }
    std::vector<lab::TextInput*> text_inputs() { return {&pool_, &band_}; }
    void draw(ui::Frame& frame);
    /// Where the games and the evaluations come from.
    void draw_credit(ui::Frame& frame) const;

    /// Moves to a pool that has games of this gambit, if the chosen one has none.
    void find_games_of(const Gambit& gambit);

private:
    [[nodiscard]] std::size_t pool() const { return book_.find_pool(pool_.value).value_or(0); }

    const Book& book_;
    lab::TextInput pool_;
    lab::TextInput band_;
    lab::Input depth_;
    lab::Input plays_best_{"best", {.label = "Gambiteer plays the best move", .on_steps = true}};
};

}  // namespace chess

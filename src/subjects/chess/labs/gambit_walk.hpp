#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "subjects/chess/labs/book_controls.hpp"

namespace chess {

/// Where the explorer stands: a gambit and some moves from its offer, with the menu, the board and
/// the buttons that change them.
class GambitWalk {
public:
    explicit GambitWalk(BookControls& controls);
    GambitWalk(const GambitWalk&) = delete;
    GambitWalk& operator=(const GambitWalk&) = delete;
    ~GambitWalk() = default;

    std::vector<lab::TextInput*> text_inputs() { return {&gambit_, &moves_}; }
    [[nodiscard]] const std::string& moves() const { return moves_.value; }
    [[nodiscard]] const Gambit& gambit() const;

    /// Brings the board up to date with the inputs, and returns the moves from the offer.
    std::vector<Move> read();

    /// `survey` is of the position reached.
    void draw(ui::Frame& frame, const Survey& survey);

private:
    [[nodiscard]] std::expected<Line, std::string> read_moves(std::string_view text) const;
    /// Keeps the first `plies` of the line, and then plays `move`.
    void walk(ui::Frame& frame, std::size_t plies, std::optional<Move> move = {});
    void draw_gambit_menu(ui::Frame& frame);
    void draw_reply_buttons(ui::Frame& frame, const Survey& survey);

    BookControls* controls_;
    lab::TextInput gambit_;
    lab::TextInput moves_;
    Line line_;  ///< from the start of the game
    bool choosing_ = false;
    bool chose_ = false;
};

}  // namespace chess

#pragma once

#include <expected>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "subjects/chess/rosters/player.hpp"

namespace roster {

struct RosterReading {
    Roster players;                  ///< in board order
    std::vector<std::string> notes;  ///< a sentence for each thing left out or chosen
};

/// A team as a captain types it or pastes it from a table: a player a line or all on one, with or
/// without names, other columns, a heading, a title and a summary. Where it is wrong or could be
/// read in two ways, the result says so and how to mend it.
std::expected<RosterReading, std::string> read_roster(std::string_view text);

/// Ratings alone go on one line, as links have them. With names, each player has a line.
/// `read_roster` gives the same players back.
std::string write_roster(std::span<const Player> players);

}  // namespace roster

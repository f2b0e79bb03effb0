// The two ways of reading the lines that hold a roster's players.
#pragma once

#include <expected>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subjects/chess/rosters/heading.hpp"
#include "subjects/chess/rosters/player.hpp"

namespace roster {

struct Row {
    Line line;
    Player player;
    std::optional<double> board;
};

struct Rows {
    std::vector<Row> rows;
    std::vector<std::string> notes;
};

/// Cells under a heading, which says what each column holds.
std::expected<Rows, std::string> read_table(const Heading& heading, std::span<const Line> lines);

/// Lines whose columns must be told by what they hold: a player a line, or all on one.
std::expected<Rows, std::string> read_list(const std::optional<Heading>& heading,
                                           std::vector<Line> lines);

/// Decides from all the lines whether "1,950" in one is a rating, or a number and a rating.
std::expected<void, std::string> settle_thousands(const std::optional<Heading>& heading,
                                                  std::vector<Line>& lines);

}  // namespace roster

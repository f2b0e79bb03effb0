// The lines of a roster that are not players: titles and summaries.
#pragma once

#include <expected>
#include <optional>
#include <span>
#include <string>

#include "subjects/chess/rosters/rows.hpp"
#include "subjects/chess/rosters/text.hpp"

namespace roster {

/// Where there is no heading to lie above, a title is known by its words.
std::expected<std::size_t, std::string> count_titles(std::span<const Line> lines);

/// `line` is one of `lines`.
bool is_summary_row(const std::optional<Heading>& heading, const Line& line,
                    std::span<const Line> lines);

/// Asks about a row that was read as a player but may be a title or a summary. Empty if none may.
std::string doubtful_player(const std::optional<Heading>& heading, std::span<const Row> rows);

}  // namespace roster

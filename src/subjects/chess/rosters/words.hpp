// The words by which the headings, titles and summary rows of a roster are known.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "subjects/chess/rosters/token.hpp"

namespace roster {

enum class Column : std::uint8_t {
    unknown,
    name,
    board,
    rating,
    lesser_rating,  ///< counts only where no column is headed as the rating itself
    look_alike,     ///< numbers of a rating's size, such as years of birth
    unused,
};

/// What a column with this heading holds.
Column column_headed(std::span<const Token> heading);

/// `words` are in lower case, with a space on both sides of each.
bool is_word_among(const Token& word, std::string_view words);
/// "Under 1600"
bool names_a_limit(std::span<const Token> tokens);
/// "Board" or "Player"
bool takes_a_number(const Token& word);
/// "GM" or "WFM"
bool is_chess_title(const Token& word);
/// "School" or "League"
bool has_title_word(std::span<const Token> tokens);
/// "Average", but not "Sum", which may be a surname
bool is_summary_word(const Token& word);
/// "Average rating" or "Sum"
bool is_summary(std::span<const Token> label);
/// "Team rating" or "Overall", but not "Team 2"
bool names_the_whole_team(std::span<const Token> tokens);
/// "Hillside team" or "Hillside Ø", which could also be players
bool hints_at_a_summary(std::span<const Token> tokens);

}  // namespace roster

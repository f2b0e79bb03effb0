// The text of a roster as lines, and a line as words and numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subjects/chess/rosters/token.hpp"

namespace roster {

struct Line {
    int number = 0;  ///< from 1, counting empty ones
    std::string text;
    char separator = 0;  ///< between its cells, if it has several
    std::vector<Token> tokens;

    /// With the quotes taken off, but not the spaces.
    [[nodiscard]] std::vector<std::string> cells() const;

    /// "Line 2: " and then `what`.
    [[nodiscard]] std::string fault(const std::string& what) const;
    [[nodiscard]] std::string quoted() const;
};

/// Those that hold a word or a number.
std::vector<Line> lines_of(std::string_view text);

/// Within a cell, a digit and three more are always one number.
std::vector<Token> tokens_of_cell(std::string_view cell);

/// Makes one number of the token at `index` and the next.
void join_thousands(std::vector<Token>& tokens, std::size_t index);

/// Why none of `tokens`, which are on `line`, is a rating.
std::string missing_rating(const Line& line, std::span<const Token> tokens);

/// Asks which is meant by the token at `index`, which `may_join`, and the next.
std::string doubtful_thousands(const Line& line, std::size_t index);

}  // namespace roster

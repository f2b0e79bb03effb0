#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subjects/chess/rosters/text.hpp"
#include "subjects/chess/rosters/words.hpp"

namespace roster {

/// The line of a roster that names its columns. Without separators, each word names one.
struct Heading {
    std::size_t place = 0;  ///< among the lines
    char separator = 0;
    std::vector<Column> columns;
    std::vector<std::string> labels;

    [[nodiscard]] bool has(Column column) const;
};

bool is_of_ratings(Column column);

/// Lines above it are titles. There is none below a line that is plainly a player, unless that is
/// the first and is set apart.
std::optional<Heading> find_heading(std::span<const Line> lines);

}  // namespace roster

// Numbers as people type them: "0,56", "56%", "14/25", "EV = 0.56", "1 300 s", "21:40".
#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "base/decimal.hpp"
#include "expr/reading.hpp"

namespace expr {

inline constexpr std::size_t longest_entry = 200;

/// Every sensible reading of an entry, the likeliest first, or a sentence that says what was not
/// understood. "1,300" has two. `counted` are more words that may follow a number, with commas
/// between. A `notation` with a decimal comma settles which of the two is meant.
std::expected<std::vector<Reading>, std::string> read_typed(
    std::string_view entry, std::string_view counted = {},
    base::Notation notation = base::Notation::point);

}  // namespace expr

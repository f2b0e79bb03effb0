#pragma once

#include <expected>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

namespace chess {

/// `guide count`: the table of replies and results after each gambit's offer.
std::expected<std::string, std::string> count_games(std::span<const std::string_view> arguments,
                                                    std::ostream& progress);

}  // namespace chess

#pragma once

#include <expected>
#include <ostream>
#include <string>

namespace chess {

/// From a CSV file of games with the columns WhiteElo, BlackElo and Result, a table of how the
/// favourite scored in each 100-point band of rating gap. `progress` is told how many games are
/// left out for lack of a result, a rating or a favourite. A cell that cannot be read is an error.
std::expected<std::string, std::string> score_by_gap(const std::string& file,
                                                     std::ostream& progress);

}  // namespace chess

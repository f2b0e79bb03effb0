// The book's numbers as the labs write them.
#pragma once

#include <optional>
#include <string>

#include "subjects/chess/models/record.hpp"

namespace chess {

/// A dash for what the book does not know.
std::string known_value(std::optional<double> value);
std::string real_score(const Record& record);
/// "0.53–0.55"
std::string interval_text(const Record& record);
/// "3,120", or "only 53" for too few to trust.
std::string games_cell(const Record& record);
std::string plies_text(int plies);

}  // namespace chess

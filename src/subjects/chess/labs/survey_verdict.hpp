#pragma once

#include <optional>
#include <string>

#include "app/labs/lab.hpp"
#include "subjects/chess/book/study.hpp"

namespace chess {

/// How a position's real score compares with the engine's view, and how much of the difference a
/// `practical` value explains. `games` says in words whose games they are.
lab::Verdict survey_verdict(const Survey& survey, Side gambiteer, const std::string& games,
                            std::optional<double> practical);

}  // namespace chess

// A learner never sees a draw that fails, since it is drawn again. Its author should hear of it.
#pragma once

#include "base/problem.hpp"
#include "practice/drill/drill_type.hpp"

namespace practice {

/// Reports values that some draw leaves without a result, as by a division by zero, and mistakes
/// that pass for the answer more often than not.
void survey_draws(const DrillType& type, int draws, const base::Reporter& report);

}  // namespace practice

// Probability, statistics and money, for a course's own expressions. A typed answer lacks them, or
// a pupil could hand back the question.
#pragma once

#include "expr/expression.hpp"

namespace expr {

extern const std::span<const Function> course_functions;

}  // namespace expr

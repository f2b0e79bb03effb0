#pragma once

#include "expr/expression.hpp"

namespace chess {

/// The models, for a course's expressions to call.
extern const std::span<const expr::Function> model_functions;

}  // namespace chess

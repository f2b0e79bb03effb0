#pragma once

#include "expr/expression.hpp"

namespace chess {

/// A scope with no values yet, in which the models are available as functions.
expr::Scope model_scope();

}  // namespace chess

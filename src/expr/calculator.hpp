// The functions that every expression has, typed answers included.
#pragma once

#include "base/decimal.hpp"
#include "expr/function.hpp"

namespace expr {

/// The most arguments that a function takes.
inline constexpr std::size_t any_number = 64;

/// Takes off binary noise, so that floor(0.29 * 100) is 29 and 0.1 + 0.2 == 0.3.
inline double denoise(double value) { return base::round_to(value, 10); }

/// Null if there is none.
const Function* find_on_calculator(std::string_view name);

}  // namespace expr

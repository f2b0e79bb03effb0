// Money over time. The first flow is now, and each of the others one period later.
#pragma once

#include <span>

namespace expr {

double net_present_value(double rate, std::span<const double> flows);

/// The one rate up to 10,000% that makes the net present value zero. One below 0, down to −99%,
/// counts only if there is none above. NaN if there is none, or several.
double internal_rate_of_return(std::span<const double> flows);

}  // namespace expr

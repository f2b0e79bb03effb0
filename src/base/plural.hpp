#pragma once

#include <string>
#include <string_view>

#include "base/decimal.hpp"

namespace base {

/// "1 day", "2.5 days", "10,000 trials"
inline std::string counted(double number, std::string_view noun) {
    return format(number, {.grouped = true}) + " " + std::string(noun) + (number == 1 ? "" : "s");
}

}  // namespace base

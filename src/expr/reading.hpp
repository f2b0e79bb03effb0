// One meaning of an entry. typed.hpp finds all the spellings that an entry may stand for.
#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "expr/units.hpp"

namespace expr {

struct Reading {
    double value = 0;  ///< in `unit`, so 56 for "56%"
    Unit unit = Unit::none;
    std::optional<int> decimals;  ///< as typed; unset for arithmetic, which is exact
    int significant_figures = 0;  ///< as typed; 0 for arithmetic
};

/// A time, or arithmetic and its unit, written with standard keys and numerals.
std::expected<Reading, std::string> read_standard(std::string_view text, std::string_view counted);

/// A reading in standard form, to tell someone how their entry was understood.
std::string describe(const Reading& reading);

}  // namespace expr

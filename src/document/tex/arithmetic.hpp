#pragma once

#include <string>
#include <vector>

#include "document/tex/tex.hpp"

namespace document {

enum class Rigour : std::uint8_t {
    as_printed,
    plain_sums,  ///< for notes that were written without this check: ≈ may be rough
};

struct ArithmeticCheck {
    int compared = 0;
    std::vector<std::string> disagreements;
};

/// Works out, as printed, each side of an equation that is plain arithmetic, and compares it with
/// the printed result. They should agree to within one unit in the result's last place.
/// A number such as 1,250 has two readings where commas may be decimal, and either may agree.
ArithmeticCheck check_arithmetic(const Math& formula, Rigour rigour = Rigour::as_printed,
                                 bool expects_comma = false);

}  // namespace document

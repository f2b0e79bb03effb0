#pragma once

#include <string>
#include <vector>

#include "document/tex/tex.hpp"

namespace document {

struct ArithmeticCheck {
    int compared = 0;
    std::vector<std::string> disagreements;
};

/// Works out, as printed, each side of an equation that is plain arithmetic, and compares it with
/// the printed result. They should agree to within one unit in the result's last place.
ArithmeticCheck check_arithmetic(const Math& formula);

}  // namespace document

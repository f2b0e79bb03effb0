// The TeX that formulas are written in. docs/formulas.md lists it.
#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "document/tex/math.hpp"

namespace document {

/// A row, or a sentence for each thing that is wrong. Macros must have been expanded.
std::expected<Math, std::vector<std::string>> parse_tex(std::string_view tex);

}  // namespace document

// The languages that a course can state, and how each writes its numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/decimal.hpp"

namespace base {

/// The tag, such as "pt-BR", for a tag in any capitals or for the English name of a language.
std::optional<std::string> language_tag(std::string_view written);

/// As the Unicode CLDR has it. A language that is not listed gets the point.
Notation notation_of(std::string_view tag);

}  // namespace base

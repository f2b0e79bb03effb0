// Which characters our own fonts have, and which no font has.
#pragma once

#include <string_view>

#include "base/problem.hpp"

namespace document {

/// The browser draws any other in the system's fonts.
bool fonts_have(char32_t character);

/// Reports the characters of a Markdown file that cannot be shown, each on its first line.
void check_characters(std::string_view source, const base::Reporter& report);

}  // namespace document

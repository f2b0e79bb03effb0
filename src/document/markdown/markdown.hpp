#pragma once

#include <string>
#include <string_view>

#include "document/markdown/reading.hpp"

namespace document {

/// Reads one file. Computed numbers are still in their braces, and text still has its line breaks.
Blocks parse_markdown(std::string_view source, Reading& reading, const base::Reporter& report);

/// The file with nothing left inside its comments. It reads the same, line for line.
std::string with_empty_comments(std::string_view source, Dialect dialect);

}  // namespace document

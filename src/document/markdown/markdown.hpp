#pragma once

#include <string_view>

#include "document/blocks.hpp"

namespace document {

/// Reads one file. Computed numbers are still in their braces, and text still has its line breaks.
Blocks parse_markdown(std::string_view source, const BlockTypes& types,
                      const base::Reporter& report);

}  // namespace document

#pragma once

#include "document/markdown/reading.hpp"

namespace document {

/// Expands the macros in every formula, and drops one that only defines them. The work is kept in
/// proportion to the `size` of the file.
void expand_formulas(Blocks& blocks, Reading& reading, std::size_t size,
                     const base::Reporter& report);

}  // namespace document

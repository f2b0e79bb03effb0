#pragma once

#include "document/markdown/reading.hpp"

namespace document {

/// Puts what lies between the start and the end of each <details> inside it.
void fold_details(Blocks& blocks, const base::Reporter& report);

}  // namespace document

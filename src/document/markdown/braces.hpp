#pragma once

#include "document/markdown/reading.hpp"

namespace document {

/// For a file that names no values: braces that hold no computed number, such as {high, low}.
void keep_braces_as_text(Blocks& blocks, const Reading& reading);

}  // namespace document

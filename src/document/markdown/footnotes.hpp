#pragma once

#include "document/markdown/reading.hpp"

namespace document {

/// Numbers the footnotes in the order of their marks, and moves them to a block at the end.
void gather_footnotes(Blocks& blocks);

}  // namespace document

#pragma once

#include "document/blocks.hpp"

namespace document {

/// Applies what the course format adds to Markdown, once a block is complete: a closing
/// `{#id name=value}` on a heading, task or title, and the `[!MARKER]` that makes a call-out.
void read_markers(Block& block);

}  // namespace document

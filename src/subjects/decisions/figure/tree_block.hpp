#pragma once

#include "document/blocks.hpp"

namespace decisions {

/// Holds the rolled-back TreeNode that it describes.
extern const document::BlockType tree_block;

}  // namespace decisions

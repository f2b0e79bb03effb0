#pragma once

#include "document/blocks.hpp"
#include "expr/expression.hpp"

namespace decisions {

/// The rolled-back decision tree that a `tree` block describes.
TreeNode read_tree(const document::Block& block, const expr::Scope& scope,
                   const base::Reporter& report);

}  // namespace decisions

#pragma once

#include <optional>
#include <span>

#include "subjects/decisions/models/tree_analysis.hpp"
#include "ui/frame/frame.hpp"

namespace decisions {

using NodeList = std::span<const TreeNode* const>;

/// A tree of any size, with the parts far from the selected node folded away. `pending` nodes are
/// not yet rolled back. Returns the way to a node that was pressed.
std::optional<TreePath> folded_tree(ui::Frame& frame, const TreeNode& root,
                                    std::span<const std::size_t> selected, NodeList faulty,
                                    NodeList pending);

}  // namespace decisions

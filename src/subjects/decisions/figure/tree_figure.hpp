#pragma once

#include <set>
#include <string>

#include "base/decimal.hpp"
#include "subjects/decisions/models/decision_tree.hpp"
#include "ui/frame/frame.hpp"

namespace decisions {

/// What an editor adds to a tree.
struct TreeMarks {
    using Nodes = std::set<const TreeNode*>;

    const TreeNode* selected = nullptr;
    Nodes folded;   ///< drawn without their branches
    Nodes pending;  ///< not yet rolled back, so drawn without a value
    Nodes flagged;
    base::Notation notation = base::Notation::point;
};

/// A rolled-back tree from left to right: squares for decisions, circles for chance, and the best
/// policy in heavy lines with a tick.
/// Returns the node that the pointer is pressed on, if any.
const TreeNode* tree_figure(ui::Frame& frame, const TreeNode& root, const TreeMarks& marks = {});

/// A node's value as the figure writes it.
std::string tree_value_text(double value);

}  // namespace decisions

#pragma once

#include "subjects/decisions/models/tree_analysis.hpp"
#include "ui/frame/frame.hpp"

namespace decisions {

/// A tree's value against the chance or the payoff of one node, with a line for each first choice.
class TreeSensitivity {
public:
    void draw(ui::Frame& frame, const TreeNode& root, const TreePath& selected);

private:
    bool prefers_payoff_ = false;
};

}  // namespace decisions

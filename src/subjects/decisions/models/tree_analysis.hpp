// Questions about a decision tree beyond its value.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "subjects/decisions/models/decision_tree.hpp"

namespace decisions {

/// The branch to take at each step from the root.
using TreePath = std::vector<std::size_t>;

/// The node at `path`, or the last one on the way there that exists.
template <typename Node>
Node& node_at(Node& root, std::span<const std::size_t> path) {
    Node* node = &root;
    for (const auto step : path) {
        if (step >= node->branches.size()) break;
        node = &node->branches[step];
    }
    return *node;
}

std::optional<TreePath> path_to(const TreeNode& root, const TreeNode* node);

/// Every node, each after its branches: the order in which a tree is rolled back.
std::vector<const TreeNode*> rollback_order(const TreeNode& root);

/// The tree in which the top payoff is worth 1 and every other is worth 0.
TreeNode top_payoff_only(TreeNode root);

/// Gives one branch of a chance node a new chance. The others share the rest as they did before.
void set_chance(TreeNode& parent, std::size_t branch, double chance);

/// policy_outcomes with equal payoffs merged, from lowest to highest.
std::vector<sim::Outcome> outcome_distribution(const TreeNode& root);

}  // namespace decisions

#include "subjects/decisions/models/decision_tree.hpp"

#include <algorithm>
#include <cmath>

namespace decisions {
namespace {

void back_up_values(TreeNode& node) {
    if (node.branches.empty()) return;
    for (auto& branch : node.branches) back_up_values(branch);
    if (node.kind == NodeKind::chance) {
        node.value = 0;
        for (const auto& branch : node.branches) node.value += branch.chance * branch.value;
    } else {
        node.value = std::ranges::max_element(node.branches, {}, &TreeNode::value)->value;
    }
}

void mark_policy(TreeNode& node, bool reached) {
    node.best = reached;
    for (auto& branch : node.branches) {
        const bool taken = node.kind == NodeKind::chance || is_best_branch(branch, node);
        mark_policy(branch, reached && taken);
    }
}

}  // namespace

void roll_back(TreeNode& root) {
    back_up_values(root);
    mark_policy(root, true);
}

const TreeNode& chosen_branch(const TreeNode& decision) {
    return *std::ranges::find_if(
        decision.branches, [&](const auto& branch) { return is_best_branch(branch, decision); });
}

std::vector<sim::Outcome> policy_outcomes(const TreeNode& root) {
    if (root.branches.empty()) return {{1, root.value}};
    if (root.kind != NodeKind::chance) return policy_outcomes(chosen_branch(root));
    std::vector<sim::Outcome> outcomes;
    for (const auto& branch : root.branches) {
        for (const auto& [chance, value] : policy_outcomes(branch))
            outcomes.push_back({branch.chance * chance, value});
    }
    return outcomes;
}

bool has_valid_chances(const TreeNode& node) {
    double total = 0;
    for (const auto& branch : node.branches) {
        if (branch.chance < -score_tolerance) return false;
        total += branch.chance;
    }
    return std::abs(total - 1) < score_tolerance;
}

bool is_best_branch(const TreeNode& branch, const TreeNode& decision) {
    constexpr double relative_noise = 1e-13;
    return branch.value >=
           decision.value - score_tolerance - relative_noise * std::abs(decision.value);
}

}  // namespace decisions

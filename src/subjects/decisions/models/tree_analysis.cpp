#include "subjects/decisions/models/tree_analysis.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace decisions {
namespace {

template <typename Node, typename Visit>
void visit_from_the_tips(Node& node, const Visit& visit) {
    for (auto& branch : node.branches) visit_from_the_tips(branch, visit);
    visit(node);
}

}  // namespace

std::optional<TreePath> path_to(const TreeNode& root, const TreeNode* node) {
    if (&root == node) return TreePath{};
    for (std::size_t index = 0; index < root.branches.size(); ++index) {
        if (auto path = path_to(root.branches[index], node)) {
            path->insert(path->begin(), index);
            return path;
        }
    }
    return std::nullopt;
}

std::vector<const TreeNode*> rollback_order(const TreeNode& root) {
    std::vector<const TreeNode*> nodes;
    visit_from_the_tips(root, [&](const TreeNode& node) { nodes.push_back(&node); });
    return nodes;
}

TreeNode top_payoff_only(TreeNode root) {
    double top = std::numeric_limits<double>::lowest();
    visit_from_the_tips(root, [&](const TreeNode& node) {
        top = node.branches.empty() ? std::max(top, node.value) : top;
    });
    visit_from_the_tips(root, [&](TreeNode& node) { node.value = node.value == top ? 1 : 0; });
    return root;
}

void set_chance(TreeNode& parent, std::size_t branch, double chance) {
    const double others_before = 1 - parent.branches[branch].chance;
    const auto others = static_cast<double>(parent.branches.size() - 1);
    for (auto& each : parent.branches) {
        each.chance = (1 - chance) *
                      (others_before > 0 ? each.chance / others_before : 1 / std::max(others, 1.0));
    }
    parent.branches[branch].chance = chance;
}

std::vector<sim::Outcome> outcome_distribution(const TreeNode& root) {
    std::map<double, double> chances;
    for (const auto& [chance, value] : policy_outcomes(root)) chances[value] += chance;
    std::vector<sim::Outcome> outcomes;
    outcomes.reserve(chances.size());
    for (const auto& [value, chance] : chances) outcomes.push_back({chance, value});
    return outcomes;
}

}  // namespace decisions

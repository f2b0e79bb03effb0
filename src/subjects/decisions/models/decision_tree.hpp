// Decision trees. Build one from TreeNode values, then call roll_back on its root.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/moments.hpp"

namespace decisions {

/// Scores closer than this are equal: 0.3 × 0.8 + 0.7 × 0.4 is 0.52 only on paper.
inline constexpr double score_tolerance = 1e-9;

enum class NodeKind : std::uint8_t { outcome, decision, chance };

struct TreeNode {
    std::string label;
    NodeKind kind = NodeKind::outcome;
    double chance = 1;  ///< of this branch, under a chance node
    double value = 0;   ///< given for an outcome; roll_back fills in the others
    bool best = true;   ///< roll_back clears it on branches that the best policy never takes
    std::vector<TreeNode> branches;
};

/// Averages at chance nodes and takes the largest value at decisions. Tied choices are all best.
void roll_back(TreeNode& root);

/// The first of the best branches of a rolled-back decision.
const TreeNode& chosen_branch(const TreeNode& decision);

/// The outcomes that the best policy can reach in a rolled-back tree, from top to bottom.
std::vector<sim::Outcome> policy_outcomes(const TreeNode& root);

/// Whether a chance node's branches have no negative chance and sum to 1.
bool has_valid_chances(const TreeNode& node);

/// Whether a branch is worth as much as its rolled-back decision, but for the noise of arithmetic.
bool is_best_branch(const TreeNode& branch, const TreeNode& decision);

}  // namespace decisions

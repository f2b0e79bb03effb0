// Playing a decision tree: the best choice at each decision, and a fresh draw at each chance node.
#pragma once

#include <span>
#include <vector>

#include "sim/experiment.hpp"
#include "sim/kernel.hpp"
#include "subjects/decisions/models/decision_tree.hpp"

namespace decisions {

/// Counts how often each outcome of policy_outcomes is reached. `root` is rolled back.
sim::Experiment tree_experiment(const TreeNode& root);

/// A single draw among outcomes with these chances.
sim::Experiment draw_experiment(const std::vector<double>& chances);

sim::Words walk_tree(std::span<const std::uint32_t> words, const sim::Chunk& chunk);

inline constexpr sim::Kernel tree_kernel{"tree", walk_tree};

}  // namespace decisions

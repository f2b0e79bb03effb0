// A rolled-back tree in sentences.
#pragma once

#include <string>

#include "app/labs/lab.hpp"
#include "subjects/decisions/models/decision_tree.hpp"

namespace decisions {

/// How a decision or a chance node gets its value.
std::string explain_step(const TreeNode& node);

/// What to choose at each decision that the best policy can reach.
lab::Verdict policy_verdict(const TreeNode& root);

}  // namespace decisions

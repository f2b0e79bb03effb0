// A decision tree as text, for links and saved progress. Each line is a node, in reading order:
// its depth, `d`, `c` or `o` for its kind, its chance, its payoff and its name, with commas
// between.
#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>

#include "subjects/decisions/models/decision_tree.hpp"

namespace decisions {

inline constexpr std::size_t most_tree_nodes = 500;
inline constexpr std::size_t deepest_tree_node = 250;
inline constexpr double largest_payoff = 1e9;

std::string write_tree(const TreeNode& root);
std::expected<TreeNode, std::string> parse_tree(std::string_view text);

}  // namespace decisions

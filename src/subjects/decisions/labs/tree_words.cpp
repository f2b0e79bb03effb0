#include "subjects/decisions/labs/tree_words.hpp"

#include <algorithm>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "subjects/decisions/figure/tree_figure.hpp"

namespace decisions {
namespace {

std::string node_name(const TreeNode& node) { return base::quote(base::shorten(node.label)); }

std::string best_choices(const TreeNode& decision) {
    std::string names;
    for (const auto& branch : decision.branches) {
        if (is_best_branch(branch, decision))
            names += (names.empty() ? "" : " or equally ") + node_name(branch);
    }
    return names;
}

/// The choices of the best policy, at the decisions that it can reach.
void list_choices(const TreeNode& node, std::vector<std::string>& choices) {
    if (node.kind == NodeKind::decision) {
        const auto& chosen = chosen_branch(node);
        choices.push_back("At " + node_name(node) + ", choose " + best_choices(node) + ".");
        list_choices(chosen, choices);
        return;
    }
    for (const auto& branch : node.branches) {
        if (branch.chance > 0) list_choices(branch, choices);
    }
}

}  // namespace

std::string explain_step(const TreeNode& node) {
    if (node.kind != NodeKind::chance) {
        return node_name(node) +
               " is a decision, so it takes its best branch: " + best_choices(node) + ", worth " +
               tree_value_text(node.value) + ".";
    }
    std::string sum;
    for (const auto& branch : node.branches) {
        const auto value = base::format(branch.value);
        sum += (sum.empty() ? "" : " + ") + base::format(branch.chance) + " × " +
               (branch.value < 0 ? "(" + value + ")" : value);
    }
    return node_name(node) + " is a chance node, so it takes the average: " + sum + " = " +
           base::format(node.value) + ".";
}

lab::Verdict policy_verdict(const TreeNode& root) {
    std::vector<std::string> choices;
    list_choices(root, choices);
    if (choices.empty())
        return {"There is nothing to decide.", "The tree has no decision that can be reached.",
                ui::Tone::neutral};
    constexpr std::size_t most_listed = 6;
    std::string rest = choices.size() == 1 ? "That is the whole of the best policy." : "";
    for (std::size_t index = 1; index < std::min(choices.size(), most_listed); ++index)
        rest += choices[index] + " ";
    if (choices.size() > most_listed) rest += "The other choices are ticked in the tree.";
    return {choices.front(), rest};
}

}  // namespace decisions

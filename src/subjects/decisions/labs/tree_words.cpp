#include "subjects/decisions/labs/tree_words.hpp"

#include <algorithm>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace decisions {
namespace {

std::string best_choices(const TreeNode& decision) {
    std::string names;
    for (const auto& branch : decision.branches) {
        if (is_best_branch(branch, decision))
            names += (names.empty() ? "" : " or equally ") + quoted_name(branch.label);
    }
    return names;
}

/// The choices of the best policy, at the decisions that it can reach.
void list_choices(const TreeNode& node, std::vector<std::string>& choices) {
    if (node.kind == NodeKind::decision) {
        const auto& chosen = chosen_branch(node);
        choices.push_back("At " + quoted_name(node.label) + ", choose " + best_choices(node) + ".");
        list_choices(chosen, choices);
        return;
    }
    for (const auto& branch : node.branches) {
        if (branch.chance > 0) list_choices(branch, choices);
    }
}

}  // namespace

std::string explain_step(const WorkedTree& worked, const TreeNode& node) {
    if (node.kind != NodeKind::chance) {
        return quoted_name(node.label) +
               " is a decision, so it takes its best branch: " + best_choices(node) + ", worth " +
               worked.numbers.value(node.value) + ".";
    }
    if (const double tolerance = worked.model.preference.tolerance; tolerance > 0) {
        return quoted_name(node.label) +
               " is a chance node, so it takes the sure amount that is as good as its "
               "branches, for a risk tolerance of " +
               worked.numbers.value(tolerance) + ": " + worked.numbers.value(node.value) + ".";
    }
    std::string sum;
    for (const auto& branch : node.branches) {
        const auto value = base::format(branch.value);
        sum += (sum.empty() ? "" : " + ") + base::format(branch.chance) + " × " +
               (branch.value < 0 ? "(" + value + ")" : value);
    }
    return quoted_name(node.label) + " is a chance node, so it takes the average: " + sum + " = " +
           base::format(node.value) + ".";
}

lab::Verdict policy_verdict(const WorkedTree& worked) {
    constexpr std::size_t most_listed = 6;
    std::vector<std::string> choices;
    list_choices(worked.tree(), choices);
    lab::Verdict verdict{"There is nothing to decide.",
                         "The tree has no decision that can be reached.", ui::Tone::neutral};
    if (!choices.empty())
        verdict = {choices.front(),
                   choices.size() == 1 ? "That is the whole of the best policy." : ""};
    for (std::size_t index = 1; index < std::min(choices.size(), most_listed); ++index)
        verdict.rest += (index > 1 ? " " : "") + choices[index];
    if (choices.size() > most_listed) verdict.rest += " The other choices are ticked in the tree.";
    verdict.rest += " The " + base::lower_case(value_name(worked)) + " is " +
                    worked.numbers.value(worked.tree().value) + ".";
    for (const auto& event : worked.events.all) {
        if (event.trouble.empty()) continue;
        return {verdict.opening,
                verdict.rest + " But check the node marked with “!”. " + event.trouble,
                ui::Tone::warning};
    }
    return verdict;
}

std::string node_summary(const WorkedTree& worked, const TreeNode& node, bool known) {
    const auto value = worked.numbers.value(node.value);
    if (node.kind == NodeKind::outcome) return "A tip, with a total of " + value + ".";
    const std::string kind = node.kind == NodeKind::chance ? "A chance node" : "A decision";
    return kind + (known ? ", worth " + value + "." : ".");
}

std::string value_name(const WorkedTree& worked) {
    return worked.model.preference.tolerance > 0 ? "Certainty equivalent" : "Expected value";
}

std::string assumed_text(const WorkedTree& worked, const Assumption& assumption, double value) {
    if (assumption.kind == Assumption::Kind::chance) return base::percent(base::round_to(value, 3));
    // A quantity need not be money.
    return (assumption.kind == Assumption::Kind::payoff ? worked.numbers : NumberStyle())
        .value(base::round_to(value, 5));
}

}  // namespace decisions

#include "subjects/decisions/labs/tree_text.hpp"

#include <cmath>
#include <utility>
#include <vector>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace decisions {
namespace {

/// In the order of NodeKind.
constexpr std::string_view kind_letters = "odc";

void write_node(const TreeNode& node, int depth, std::string& text) {
    text += std::to_string(depth) + "," + kind_letters[std::to_underlying(node.kind)] + "," +
            base::to_plain(node.chance) + "," +
            base::to_plain(node.branches.empty() ? node.value : 0) + "," + node.label + "\n";
    for (const auto& branch : node.branches) write_node(branch, depth + 1, text);
}

std::string_view take_until(std::string_view& text, char end) {
    const auto part = base::take_while(text, [&](char c) { return c != end; });
    if (!text.empty()) text.remove_prefix(1);
    return part;
}

/// The fraction, such as 1/3, that gives `chance` when cut to `decimals`. Otherwise `chance`.
double unrounded(double chance, int decimals) {
    constexpr int largest_denominator = 1000;
    if (base::round_to(chance, decimals - 2) == chance) return chance;
    const double within = 0.51 * std::pow(10.0, -decimals);
    for (int denominator = 3; denominator <= largest_denominator; ++denominator) {
        const double fraction = std::round(chance * denominator) / denominator;
        if (std::abs(fraction - chance) <= within) return fraction;
    }
    return chance;
}

/// The text has twelve decimals of a chance. A field shows six, and those are taken for a fraction
/// only where that makes the chances sum to 1.
void restore_fractions(TreeNode& node) {
    for (auto& branch : node.branches) {
        branch.chance = unrounded(branch.chance, 12);
        restore_fractions(branch);
    }
    if (node.kind != NodeKind::chance || has_valid_chances(node)) return;
    TreeNode mended;
    for (const auto& branch : node.branches)
        mended.branches.push_back({.chance = unrounded(branch.chance, 6)});
    if (!has_valid_chances(mended)) return;
    for (std::size_t index = 0; index < node.branches.size(); ++index)
        node.branches[index].chance = mended.branches[index].chance;
}

}  // namespace

std::string write_tree(const TreeNode& root) {
    std::string text;
    write_node(root, 0, text);
    return text;
}

std::expected<TreeNode, std::string> parse_tree(std::string_view text) {
    TreeNode above_root;
    std::vector path{&above_root};
    for (std::size_t count = 1; !text.empty(); ++count) {
        if (count > most_tree_nodes)
            return std::unexpected("It has more than " + std::to_string(most_tree_nodes) +
                                   " nodes.");
        auto line = take_until(text, '\n');
        const double depth = base::from_plain(take_until(line, ',')).value_or(-1);
        const auto letter = take_until(line, ',');
        const auto kind = letter.size() == 1 ? kind_letters.find(letter) : std::string_view::npos;
        const auto chance = base::from_plain(take_until(line, ','));
        const auto value = base::from_plain(take_until(line, ','));
        const bool fits = depth >= (count == 1 ? 0 : 1) &&
                          depth < static_cast<double>(path.size()) && depth <= deepest_tree_node;
        if (!fits || kind == std::string_view::npos || !chance || !value ||
            std::abs(*value) > largest_payoff || std::abs(*chance) > largest_payoff) {
            return std::unexpected("Node " + std::to_string(count) + " is damaged or cut short.");
        }
        path.resize(static_cast<std::size_t>(depth) + 1);
        if (path.size() > 1 && path.back()->kind == NodeKind::outcome)
            return std::unexpected("Node " + std::to_string(count) + " hangs from an outcome.");
        path.back()->branches.push_back(
            {std::string(line), static_cast<NodeKind>(kind), *chance, *value});
        path.push_back(&path.back()->branches.back());
    }
    if (above_root.branches.empty()) return std::unexpected("It has no nodes.");
    restore_fractions(above_root.branches.front());
    return std::move(above_root.branches.front());
}

}  // namespace decisions

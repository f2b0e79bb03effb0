#include "subjects/decisions/kernels/tree_walk.hpp"

#include <algorithm>
#include <cmath>

#include "sim/random.hpp"

namespace decisions {
namespace {

/// A draw has 31 bits, so that a chance of exactly 1 still fits in a word.
constexpr double draws_possible = 2147483648.0;

/// The first word is the number of outcomes. A node is its number of branches, and then for each
/// the draw at which the next begins and the place of its node. An outcome is 0 and its number.
void encode_node(const TreeNode& node, sim::Words& words) {
    if (node.branches.empty()) {
        words.insert(words.end(), {0, words.front()++});
        return;
    }
    if (node.kind != NodeKind::chance) {
        encode_node(chosen_branch(node), words);
        return;
    }
    words.push_back(static_cast<std::uint32_t>(node.branches.size()));
    auto entry = words.size();
    words.resize(entry + 2 * node.branches.size());
    double so_far = 0;
    for (const auto& branch : node.branches) {
        so_far = std::clamp(so_far + branch.chance, 0.0, 1.0);
        words[entry++] = static_cast<std::uint32_t>(std::round(so_far * draws_possible));
        words[entry++] = static_cast<std::uint32_t>(words.size());
        encode_node(branch, words);
    }
}

}  // namespace

sim::Experiment tree_experiment(const TreeNode& root) {
    sim::Words words{0};
    encode_node(root, words);
    // The size of a tree bounds the work in one walk.
    const auto largest = std::max<std::size_t>((1U << 25) / words.size(), 1U << 14);
    return {tree_kernel.name, words, words.front(), static_cast<std::uint32_t>(largest)};
}

sim::Experiment draw_experiment(const std::vector<double>& chances) {
    TreeNode node{.kind = NodeKind::chance};
    for (const double chance : chances) node.branches.push_back({.chance = chance});
    return tree_experiment(node);
}

sim::Words walk_tree(std::span<const std::uint32_t> words, const sim::Chunk& chunk) {
    sim::Random random(chunk.seed, chunk.index);
    sim::Words counts(words.front());
    for (std::uint32_t trial = 0; trial < chunk.trials; ++trial) {
        std::size_t node = 1;
        while (const std::size_t branches = words[node]) {
            const std::uint32_t draw = random.next() >> 1;
            std::size_t taken = 0;
            for (std::size_t branch = 0; branch + 1 < branches; ++branch)
                taken += draw >= words[node + 1 + 2 * branch] ? 1 : 0;
            node = words[node + 2 + 2 * taken];
        }
        ++counts[words[node + 1]];
    }
    return counts;
}

}  // namespace decisions

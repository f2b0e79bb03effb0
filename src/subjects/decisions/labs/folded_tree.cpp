#include "subjects/decisions/labs/folded_tree.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "subjects/decisions/figure/tree_figure.hpp"
#include "ui/widgets/labels.hpp"

namespace decisions {
namespace {

constexpr std::size_t most_rows_drawn = 14;
constexpr std::size_t most_levels_drawn = 6;

/// The way to the selected node is open, and then as much as fits, from the top down.
TreeMarks::Nodes nodes_to_fold(const TreeNode& top, std::span<const std::size_t> path) {
    TreeMarks::Nodes open;
    std::size_t rows = 1;
    const auto unfold = [&](const TreeNode& node) {
        if (!node.branches.empty() && open.insert(&node).second) rows += node.branches.size() - 1;
    };
    for (std::size_t depth = 0; depth <= path.size(); ++depth)
        unfold(node_at(top, path.first(depth)));

    TreeMarks::Nodes folded;
    std::vector<std::pair<const TreeNode*, std::size_t>> waiting{{&top, 0}};
    for (std::size_t next = 0; next < waiting.size();) {
        const auto [node, depth] = waiting[next++];
        if (rows + node->branches.size() <= most_rows_drawn + 1 && depth < most_levels_drawn)
            unfold(*node);
        if (!open.contains(node) && !node->branches.empty()) folded.insert(node);
        if (!open.contains(node)) continue;
        for (const auto& branch : node->branches) waiting.emplace_back(&branch, depth + 1);
    }
    return folded;
}

}  // namespace

std::optional<TreePath> folded_tree(ui::Frame& frame, const TreeNode& root,
                                    std::span<const std::size_t> selected, NodeList faulty,
                                    NodeList pending) {
    // Deep in a tree, the picture starts a few levels above the selected node.
    const auto skipped = selected.size() - std::min(selected.size(), most_levels_drawn - 1);
    const auto& top = node_at(root, selected.first(skipped));
    TreeMarks marks{.selected = frame.on_paper() ? nullptr : &node_at(root, selected),
                    .folded = nodes_to_fold(top, selected.subspan(skipped)),
                    .pending = {pending.begin(), pending.end()},
                    .flagged = {faulty.begin(), faulty.end()}};
    for (const auto* node : marks.folded) {
        const auto hides = [&](const auto* fault) { return path_to(*node, fault).has_value(); };
        if (std::ranges::any_of(faulty, hides)) marks.flagged.insert(node);
    }
    const auto* pressed = tree_figure(frame, top, marks);
    if (!marks.folded.empty() || skipped > 0)
        ui::caption(frame, "Part of the tree is folded away. Choose a node marked … to open it.");
    return path_to(root, pressed);
}

}  // namespace decisions

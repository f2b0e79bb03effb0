#include "subjects/decisions/labs/tree_sensitivity.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/labs/lab.hpp"
#include "base/text.hpp"
#include "subjects/decisions/figure/tree_figure.hpp"
#include "ui/frame/layout.hpp"
#include "ui/plots/plot.hpp"
#include "ui/widgets/choices.hpp"

namespace decisions {
namespace {

/// More lines than this cannot be told apart, so then only the best policy's value is drawn.
constexpr std::size_t most_lines = 3;

bool has_own_chance(const TreeNode& root, std::span<const std::size_t> path) {
    if (path.empty()) return false;
    const auto& parent = node_at(root, path.first(path.size() - 1));
    return parent.kind == NodeKind::chance && parent.branches.size() > 1;
}

/// The selected node or, if it has no number of its own, the first after it that has.
TreePath path_to_vary(const TreeNode& root, const TreePath& selected) {
    const auto* node = &node_at(root, selected);
    auto path = path_to(root, node).value_or(TreePath{});
    while (!node->branches.empty() && !has_own_chance(root, path)) {
        const auto* next =
            node->kind == NodeKind::decision ? &chosen_branch(*node) : node->branches.data();
        path.push_back(next - node->branches.data());
        node = next;
    }
    return path;
}

ui::Range payoff_range(const TreeNode& root, double current) {
    ui::Range range{current, current};
    for (const auto* node : rollback_order(root)) range = ui::widened(range, node->value);
    const double room = (range.high - range.low) / 4;
    return ui::round_range(range.low - room, range.high + room,
                           std::max(std::abs(current) / 10, 0.2));
}

ui::Plot sensitivity_plot(const TreeNode& root, const TreePath& path, bool by_chance,
                          const ui::Palette& colours) {
    constexpr int pieces = 40;
    const auto& node = node_at(root, path);
    const auto name = base::quote(base::shorten(node.label));
    ui::Plot plot{
        .name = "Sensitivity",
        .x = by_chance ? ui::Axis{.label = "Chance of " + name,
                                  .range = {0, 1},
                                  .format = lab::whole_percent}
                       : ui::Axis{.label = "Payoff of " + name,
                                  .range = payoff_range(root, node.value),
                                  .precise = tree_value_text},
        .y = {.label = "Expected value", .precise = tree_value_text},
        .markers = {{{by_chance ? node.chance : node.value, root.value}, colours.text, "Now"}}};
    const bool by_choice = root.kind == NodeKind::decision && root.branches.size() <= most_lines;
    const std::array inks{colours.second, colours.accent, colours.muted};
    for (std::size_t line = 0; line < (by_choice ? root.branches.size() : 1); ++line) {
        plot.series.push_back({by_choice ? base::shorten(root.branches[line].label) : "Best policy",
                               {},
                               inks.at(line),
                               by_choice && line == 0});
    }

    ui::Range reached{root.value, root.value};
    auto varied = root;
    auto& parent = node_at(varied, std::span(path).first(path.size() - 1));
    for (int piece = 0; piece <= pieces; ++piece) {
        const double x = plot.x.value_at(static_cast<double>(piece) / pieces);
        if (by_chance) {
            const auto& original = node_at(root, std::span(path).first(path.size() - 1));
            for (std::size_t index = 0; index < parent.branches.size(); ++index)
                parent.branches[index].chance = original.branches[index].chance;
            set_chance(parent, path.back(), x);
        } else {
            parent.branches[path.back()].value = x;
        }
        roll_back(varied);
        for (std::size_t line = 0; line < plot.series.size(); ++line) {
            const double y = by_choice ? varied.branches[line].value : varied.value;
            plot.series[line].points.push_back({x, y});
            reached = ui::widened(reached, y);
        }
    }
    plot.y.range =
        ui::round_range(reached.low, reached.high, std::max(std::abs(root.value) / 10, 0.1));
    plot.description = ui::describe_lines(plot);
    return plot;
}

}  // namespace

void TreeSensitivity::draw(ui::Frame& frame, const TreeNode& root, const TreePath& selected) {
    const auto path = path_to_vary(root, selected);
    const bool has_chance = has_own_chance(root, path);
    const bool has_payoff = !path.empty() && node_at(root, path).branches.empty();
    if (!has_chance && !has_payoff) return;
    const ui::Group group(frame, ui::Role::plain, "sensitivity");
    if (has_chance && has_payoff) {
        const std::array<std::string, 2> options{"Its chance", "Its payoff"};
        if (const auto picked = ui::segmented(frame, "Vary", options, prefers_payoff_ ? 1 : 0))
            prefers_payoff_ = *picked == 1;
        frame.gap(12);
    }
    ui::plot(frame, sensitivity_plot(root, path, has_chance && !(has_payoff && prefers_payoff_),
                                     frame.colours()));
}

}  // namespace decisions

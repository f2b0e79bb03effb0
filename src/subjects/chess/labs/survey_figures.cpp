#include "subjects/chess/labs/survey_figures.hpp"

#include <algorithm>
#include <cmath>

#include "app/labs/distribution.hpp"
#include "app/labs/lab.hpp"
#include "base/decimal.hpp"
#include "subjects/chess/labs/book_text.hpp"

namespace chess {
namespace {

/// At most `most` branches, of which the last may stand for all the rest.
decisions::TreeNode label_branches(const Study& study, const Position& position,
                                   const decisions::TreeNode& tree, std::size_t most,
                                   bool open_first) {
    decisions::TreeNode summary{.kind = tree.kind, .chance = tree.chance, .value = tree.value};
    auto choices = study.choices(position);
    if (tree.kind == decisions::NodeKind::decision)
        std::erase_if(choices, [](const Choice& choice) { return !choice.is_best; });
    const auto named = tree.branches.size() <= most ? tree.branches.size() : most - 1;
    for (std::size_t index = 0; index < named; ++index) {
        const auto& branch = tree.branches[index];
        const auto move = choices[index].move;
        summary.branches.push_back(
            open_first && index == 0
                ? label_branches(study, play(position, move), branch, 3, false)
                : decisions::TreeNode{.chance = branch.chance, .value = branch.value});
        summary.branches.back().label = numbered_san(position, move);
    }
    if (named < tree.branches.size()) {
        decisions::TreeNode rest{.label = std::to_string(tree.branches.size() - named) + " others",
                                 .chance = 0};
        for (const auto& branch : std::span(tree.branches).subspan(named)) {
            rest.chance += branch.chance;
            rest.value += branch.chance * branch.value;
        }
        rest.value /= rest.chance;
        summary.branches.push_back(rest);
    }
    for (auto& branch : summary.branches) {
        branch.chance = base::round_to(branch.chance, 3);
        branch.value = base::round_to(branch.value, 3);
    }
    return summary;
}

}  // namespace

ui::Table replies_table(const Survey& survey, std::size_t most) {
    ui::Table table{.name = "Replies"};
    table.add_row({"Reply", "Played", "Q-value", "Real score", "95% interval", "Games"});
    for (const auto& choice : survey.choices) {
        if (table.rows.size() > most && !choice.is_best) continue;
        if (choice.is_best) table.marked_row = table.rows.size();
        table.add_row(
            {numbered_san(survey.position, choice.move) + (choice.is_best ? " (best)" : ""),
             base::percent(choice.share, 1), lab::three_decimals(choice.q),
             real_score(choice.record), interval_text(choice.record), games_cell(choice.record)});
    }
    return table;
}

decisions::TreeNode backup_summary(const Study& study, const Position& position,
                                   const decisions::TreeNode& tree) {
    auto summary = label_branches(study, position, tree, 5, true);
    summary.value = base::round_to(summary.value, 3);
    return summary;
}

ui::Plot leaf_plot(std::span<const sim::Outcome> leaves, std::span<const double> simulated,
                   const ui::Palette& colours) {
    constexpr std::size_t bins = 21;
    constexpr double bin_width = 1.0 / (bins - 1);
    std::vector<double> exact(bins);
    std::vector<double> played(simulated.empty() ? 0 : bins);
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
        const auto bin = static_cast<std::size_t>(std::lround(leaves[leaf].value / bin_width));
        exact[bin] += leaves[leaf].chance;
        if (!simulated.empty()) played[bin] += simulated[leaf];
    }
    const auto [mean, deviation, skewness] = sim::moments(leaves);
    auto plot = lab::distribution_plot(
        "Leaf values",
        "Their mean is " + lab::three_decimals(mean) + ", their standard deviation " +
            lab::three_decimals(deviation) + " and their skewness " +
            base::signed_fixed(skewness, 2) + ".",
        {.label = "Leaf value, to the nearest 0.05", .range = {0, 1}}, 0.6 * bin_width,
        lab::exact_and_simulated(lab::spaced(exact, 0, bin_width),
                                 lab::spaced(played, 0, bin_width), colours));
    plot.guides = {{mean, "Mean"}};
    return plot;
}

}  // namespace chess

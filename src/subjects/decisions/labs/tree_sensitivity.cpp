#include "subjects/decisions/labs/tree_sensitivity.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "subjects/decisions/labs/tree_words.hpp"
#include "subjects/decisions/models/sensitivity.hpp"
#include "ui/frame/layout.hpp"
#include "ui/plots/plot.hpp"
#include "ui/widgets/choices.hpp"

namespace decisions {
namespace {

using Kind = Assumption::Kind;

/// That of a report's reading follows from other chances, and cannot take every value.
bool has_own_chance(const WorkedTree& worked, std::span<const std::size_t> path) {
    const auto& root = worked.tree();
    const bool is_reading =
        worked.solution.has_report && path.size() == 2 && path[0] + 1 == root.branches.size();
    if (path.empty() || is_reading) return false;
    const auto& parent = node_at(root, path.first(path.size() - 1));
    return parent.kind == NodeKind::chance && parent.branches.size() > 1;
}

/// The selected node or, if it has no number of its own, the first after it that has.
TreePath path_to_vary(const WorkedTree& worked, const TreePath& selected) {
    const auto& root = worked.tree();
    const auto* node = &node_at(root, selected);
    auto path = path_to(root, node).value_or(TreePath{});
    const auto has_number = [&] {
        return has_own_chance(worked, path) || (path == selected && node->flow != 0);
    };
    while (!node->branches.empty() && !has_number()) {
        const auto* next =
            node->kind == NodeKind::decision ? &chosen_branch(*node) : node->branches.data();
        // The way stays outside a report, among the numbers as they were typed.
        if (node == &root && worked.solution.has_report && next == &root.branches.back())
            next = &*std::ranges::max_element(
                root.branches.begin(), root.branches.end() - 1, {},
                [](const TreeNode& each) { return each.branches.size(); });
        path.push_back(next - node->branches.data());
        node = next;
    }
    return path;
}

struct Varied {
    Assumption assumption;
    Sweep sweep;
};

/// `place` is that of a node in reading order, or of a quantity.
Varied vary(const TreeModel& model, Kind kind, std::size_t place) {
    WhatIf what_if(model);
    for (const auto& each : what_if.assumptions()) {
        if (each.kind == kind &&
            (kind == Kind::quantity ? each.index == place
                                    : std::ranges::contains(each.nodes, place)))
            return {each, sweep(what_if, each)};
    }
    return {};
}

std::string break_even_words(const WorkedTree& worked, const Varied& varied) {
    const auto& [assumption, found] = varied;
    const auto shown = [&](double value) { return assumed_text(worked, assumption, value); };
    std::string words;
    for (const auto* change : {&found.below, &found.above}) {
        if (!*change) continue;
        const auto& [at, decision, given_up, taken] = **change;
        words += (change == &found.below ? " Below " : " Above ") + shown(at) + ", choose " +
                 quoted_name(taken) + " in place of " + quoted_name(given_up) + " at " +
                 quoted_name(decision) + ".";
    }
    if (words.empty())
        words = " No value from " + shown(found.lowest_tried) + " to " +
                shown(found.highest_tried) + " changes the best policy.";
    for (const auto& [at, one, other] : found.crossings) {
        if (words.contains(" " + shown(at) + ",")) continue;
        words += " At " + shown(at) + ", " + quoted_name(worked.tree().branches[one].label) +
                 " and " + quoted_name(worked.tree().branches[other].label) + " are level.";
    }
    return assumption.name + " is now " + shown(assumption.now) + "." + words;
}

ui::Plot sensitivity_plot(const WorkedTree& worked, const Varied& varied,
                          const ui::Palette& colours) {
    const auto& [assumption, found] = varied;
    const auto& root = worked.tree();
    const auto shown = [&](double value) { return assumed_text(worked, assumption, value); };
    ui::Plot plot{.name = "Sensitivity",
                  .x = {.label = assumption.name,
                        .range = {found.places.front(), found.places.back()},
                        .precise = shown},
                  .y = {.label = value_name(worked),
                        .precise = [&](double value) { return worked.numbers.value(value); }},
                  .markers = {{{assumption.now, root.value}, colours.text, "Now"}}};
    if (assumption.kind == Kind::chance) plot.x.format = lab::whole_percent;
    const std::array inks{colours.second, colours.accent, colours.muted};
    for (std::size_t line = 0; line < found.lines.size(); ++line) {
        auto& series = plot.series.emplace_back(
            found.by_choice ? shown_name(root.branches[line].label) : "Best policy",
            ui::DataPoints(), inks.at(line), found.by_choice && line == 0);
        for (std::size_t step = 0; step < found.places.size(); ++step)
            series.points.push_back({found.places[step], found.lines[line][step]});
    }
    for (const auto* change : {&found.below, &found.above}) {
        if (*change) plot.guides.push_back({(*change)->at, shown((*change)->at)});
    }
    const auto reached = ui::widened(ui::heights(plot.series), root.value);
    plot.y.range =
        ui::round_range(reached.low, reached.high, std::max(std::abs(root.value) / 10, 0.1));
    plot.description = ui::describe_lines(plot);
    return plot;
}

}  // namespace

void TreeSensitivity::draw(ui::Frame& frame, const WorkedTree& worked, const TreePath& selected) {
    const auto path = path_to_vary(worked, selected);
    const auto& node = node_at(worked.tree(), path);
    std::vector<std::string> options;
    if (has_own_chance(worked, path)) options.emplace_back("Its chance");
    if (node.branches.empty() || node.flow != 0) options.emplace_back("Its payoff");
    const auto own = options.size();
    for (const auto& quantity : worked.model.quantities) options.push_back(quantity.name);
    if (options.empty()) return;

    const ui::Group group(frame, ui::Role::plain, "sensitivity");
    std::size_t chosen =
        (std::ranges::find(options, preferred_) - options.begin()) % options.size();
    if (options.size() > 1) {
        if (const auto picked =
                ui::segmented(frame, "Vary, at " + quoted_name(node.label), options, chosen))
            preferred_ = options[chosen = *picked];
        frame.gap(12);
    }
    auto kind = options[chosen] == "Its chance" ? Kind::chance : Kind::payoff;
    std::size_t place = std::ranges::find(worked.nodes, &node) - worked.nodes.begin();
    if (chosen >= own) {
        kind = Kind::quantity;
        place = chosen - own;
    }
    const auto varied =
        frame.keep(base::Hash(worked.inputs).number(std::to_underlying(kind)).number(place),
                   [&] { return vary(worked.model, kind, place); });
    if (varied->sweep.places.size() < 2) {
        ui::caption(frame,
                    "It cannot be varied alone, since the chances would no longer sum to 1. "
                    "Write the chance beside it as a formula, such as 1 − p.");
        return;
    }
    ui::plot(frame, sensitivity_plot(worked, *varied, frame.colours()));
    frame.gap(6);
    ui::banner(frame, ui::plain(break_even_words(worked, *varied)), ui::Tone::neutral, "Break-even")
        .set("data-silent");
}

}  // namespace decisions

#include "subjects/decisions/labs/risk_profiles.hpp"

#include <algorithm>
#include <cmath>

#include "app/labs/distribution.hpp"
#include "app/labs/lab.hpp"
#include "base/text.hpp"
#include "subjects/decisions/models/strategies.hpp"
#include "ui/frame/layout.hpp"
#include "ui/plots/plot.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/csv.hpp"
#include "ui/widgets/table.hpp"

namespace decisions {
namespace {

constexpr std::size_t rows_at_a_time = 12;

std::string strategy_words(const Strategy& strategy) {
    constexpr std::size_t most_choices = 12;
    std::string words;
    for (const auto& [after, taken] :
         std::span(strategy.choices).first(std::min(strategy.choices.size(), most_choices)))
        words += (words.empty() ? "" : "; ") + (after.empty() ? "" : "if " + after + ", ") +
                 shown_name(taken);
    if (words.empty()) return "No choice to make";
    return base::capitalised(words) + (strategy.choices.size() > most_choices ? "; …" : "");
}

ui::Table strategy_table(const std::vector<Strategy>& all, ui::Range rows,
                         const Preference& preference, const NumberStyle& numbers) {
    const bool minds_risk = preference.tolerance > 0;
    ui::Table table{.name = "Strategies"};
    const auto add_row = [&](std::vector<std::string> cells) {
        if (!minds_risk) cells.erase(cells.begin() + 2);
        table.add_row(cells);
    };
    add_row(
        {"Strategy", "Expected value", "Certainty equivalent", "Worst", "Best", "Dominated by"});
    for (auto index = static_cast<std::size_t>(rows.low);
         index < all.size() && static_cast<double>(index) < rows.high; ++index) {
        const auto& each = all[index];
        auto worst = each.profile.front().value;
        auto best = each.profile.back().value;
        if (preference.minimise) std::swap(worst, best);
        add_row({std::to_string(index + 1) + ". " + strategy_words(each),
                 numbers.value(each.expected), numbers.value(each.equivalent), numbers.value(worst),
                 numbers.value(best),
                 each.dominated_by ? std::to_string(*each.dominated_by + 1) : "None"});
    }
    return table;
}

/// A staircase. Each riser leans by a hair, since a line has one height at each place.
ui::DataPoints chance_of_at_most(const Strategy& strategy, ui::Range across) {
    const double hair = (across.high - across.low) * 1e-9;
    ui::DataPoints points{{across.low, 0}};
    for (const auto& [chance, value] : strategy.profile) {
        const auto before = points.back();
        points.push_back({std::max(value - hair, before.x), before.y});
        points.push_back({value, before.y + chance});
    }
    points.push_back({across.high, 1});
    return points;
}

ui::Plot cumulative_plot(const std::vector<Strategy>& all, std::size_t shown,
                         const NumberStyle& numbers, const ui::Palette& colours) {
    const auto rival = all[shown].dominated_by.value_or(shown == 0 && all.size() > 1 ? 1 : 0);
    const double low = std::min(all[shown].profile.front().value, all[rival].profile.front().value);
    const double high = std::max(all[shown].profile.back().value, all[rival].profile.back().value);
    const double room = std::max({(high - low) / 8, std::abs(high) / 100, 0.05});
    const auto name = [](std::size_t index) { return "Strategy " + std::to_string(index + 1); };
    ui::Plot plot{
        .name = "Cumulative risk profile",
        .description =
            name(shown) + (all[shown].dominated_by
                               ? " is dominated by " + base::lower_case(name(rival)) + "."
                               : " is not dominated."),
        .x = {.label = "Payoff",
              .range = {low - room, high + room},
              .precise = [&](double value) { return numbers.value(value); }},
        .y = {.label = "Chance of that or less", .range = {0, 1}, .format = lab::whole_percent},
        .height = 280,
        .lines_in_legend = true};
    plot.series.push_back(
        {name(shown), chance_of_at_most(all[shown], plot.x.range), colours.accent});
    if (rival != shown)
        plot.series.push_back(
            {name(rival), chance_of_at_most(all[rival], plot.x.range), colours.second, true});
    return plot;
}

}  // namespace

ui::Plot profile_plot(std::string name, std::span<const sim::Outcome> outcomes,
                      ui::DataPoints simulated, const NumberStyle& numbers,
                      const ui::Palette& colours) {
    ui::DataPoints exact;
    for (const auto& [chance, value] : outcomes) exact.push_back({value, chance});
    const ui::Range payoffs{exact.front().x, exact.back().x};
    const double room =
        std::max({(payoffs.high - payoffs.low) / 8, std::abs(payoffs.high) / 100, 0.05});
    return lab::distribution_plot(
        std::move(name),
        "They run from " + numbers.value(payoffs.low) + " to " + numbers.value(payoffs.high) + ".",
        {.label = "Payoff", .range = payoffs}, room,
        lab::exact_and_simulated(exact, std::move(simulated), colours));
}

void StrategyList::draw(ui::Frame& frame, const WorkedTree& worked) {
    const auto& preference = worked.model.preference;
    const auto found =
        frame.keep(worked.inputs, [&] { return strategies_of(worked.tree(), preference); });
    if (!*found) {
        ui::banner(frame, ui::led("There are too many to list.", found->error()),
                   ui::Tone::warning);
        return;
    }
    const auto& all = **found;
    const auto count = static_cast<double>(all.size());
    ui::caption(
        frame,
        "A strategy is a choice at every decision that it can reach. It is dominated if another "
        "is at least as likely to do as well as any payoff that you name, and for some payoff more "
        "likely.");
    frame.gap(10);
    shown_ = std::min(shown_, count);
    if (all.size() > 1) {
        const ui::Column column(frame, frame.flow.left,
                                std::min(frame.flow.right, frame.flow.left + frame.scaled(360)));
        ui::slider(frame, {.label = "Strategy to draw", .range = {1, count}, .on_steps = true},
                   shown_);
    }
    frame.gap(10);
    const auto shown = static_cast<std::size_t>(shown_) - 1;
    ui::paragraph(
        frame, ui::led("Strategy " + std::to_string(shown + 1) + ":", strategy_words(all[shown])));
    frame.gap(10);
    ui::side_by_side(
        frame, 760,
        [&] {
            ui::plot(frame, profile_plot("Risk profile of strategy " + std::to_string(shown + 1),
                                         all[shown].profile, {}, worked.numbers, frame.colours()));
        },
        [&] { ui::plot(frame, cumulative_plot(all, shown, worked.numbers, frame.colours())); });
    frame.gap(10);
    const auto first = frame.on_paper() ? 0 : shown - shown % rows_at_a_time;
    const ui::Range rows{static_cast<double>(first),
                         frame.on_paper() ? count : static_cast<double>(first + rows_at_a_time)};
    auto table = strategy_table(all, rows, preference, worked.numbers);
    table.marked_row = shown - first + 1;
    ui::table(frame, table);
    if (all.size() > rows_at_a_time && !frame.on_paper())
        ui::caption(frame, "There are " + base::count(count) +
                               " strategies, the best first. Move the slider for the others.");
    if (ui::button(frame, "Save as CSV",
                   {.emphasis = ui::Emphasis::quiet, .name = "Save as CSV: strategies"}))
        frame.requests().save_file =
            ui::csv_file(strategy_table(all, {0, count}, preference, {}), 1);
}

}  // namespace decisions

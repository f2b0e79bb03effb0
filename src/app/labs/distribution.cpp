#include "app/labs/distribution.hpp"

#include <algorithm>
#include <utility>

#include "base/decimal.hpp"

namespace lab {

ui::DataPoints spaced(std::span<const double> chances, double first, double step) {
    ui::DataPoints points;
    for (const double chance : chances)
        points.push_back({first + step * static_cast<double>(points.size()), chance});
    return points;
}

std::vector<ui::Series> exact_and_simulated(ui::DataPoints exact, ui::DataPoints simulated,
                                            const ui::Palette& colours) {
    std::vector<ui::Series> series{
        {.label = "Exact", .points = std::move(exact), .colour = colours.accent, .bars = true}};
    if (!simulated.empty())
        series.push_back({.label = "Simulated",
                          .points = std::move(simulated),
                          .colour = colours.second,
                          .dots = true});
    return series;
}

ui::Plot distribution_plot(std::string name, std::string description, ui::Axis x, double room,
                           std::vector<ui::Series> series) {
    const double tallest = std::max(ui::heights(series).high, 0.0);
    x.range = {x.range.low - room, x.range.high + room};
    return {.name = std::move(name),
            .description = std::move(description),
            .x = std::move(x),
            .y = {.label = "Chance",
                  .range = ui::round_range(0, tallest, 0.1),
                  .format = [](double chance) { return base::percent(chance); },
                  .precise = [](double chance) { return base::percent(chance, 2); }},
            .height = 280,
            .series = std::move(series)};
}

}  // namespace lab

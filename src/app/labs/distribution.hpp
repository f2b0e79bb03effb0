#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/plots/plot_spec.hpp"

namespace lab {

/// Chances as points, the first at `first` and each `step` further on.
ui::DataPoints spaced(std::span<const double> chances, double first, double step);

/// Bars, and dots if anything has been simulated.
std::vector<ui::Series> exact_and_simulated(ui::DataPoints exact, ui::DataPoints simulated,
                                            const ui::Palette& colours);

/// A plot of bars or dots whose heights are chances, with room at both ends of `x`.
ui::Plot distribution_plot(std::string name, std::string description, ui::Axis x, double room,
                           std::vector<ui::Series> series);

}  // namespace lab

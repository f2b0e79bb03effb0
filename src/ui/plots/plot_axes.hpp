#pragma once

#include <span>

#include "ui/plots/plot_labels.hpp"

namespace ui {

/// Both axes with their ticks and names, the guides, and a grid that breaks at the labels.
void draw_axes(const PlotCanvas& canvas, std::span<const PlotLabel> labels);

}  // namespace ui

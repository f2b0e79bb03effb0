// Draws a plot: finds round ticks, places the labels, adds a read-out under the pointer and offers
// the data as a table.
#pragma once

#include "ui/plots/plot_spec.hpp"

namespace ui {

/// Where the pointer is, while it is pressed on a draggable plot.
std::optional<DataPoint> plot(Frame& frame, const Plot& spec);

}  // namespace ui

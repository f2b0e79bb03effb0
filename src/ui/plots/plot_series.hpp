// A plot's lines, bars and dots, and the legend that shows a sample of each.
#pragma once

#include "ui/plots/plot_canvas.hpp"

namespace ui {

void draw_series(const PlotCanvas& canvas, const Series& series);

/// Where each bar or dot of a discrete series lies.
std::vector<Rect> shapes_of(const PlotCanvas& canvas, const Series& series);

/// Lines are labelled where they run. Bars and dots have a legend above the plot.
bool is_in_legend(const Plot& spec, const Series& series);

/// The room that the legend needs of its own: none if it fits beside the name of the y axis.
float legend_height(const Figure& figure, const Plot& spec);

void draw_legend(const PlotCanvas& canvas);

}  // namespace ui

#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "ui/plots/plot_canvas.hpp"

namespace ui {

struct PlotLabel {
    std::string_view text;
    Rect rect;
    Colour colour = no_colour;
};

/// Where to name a plot's markers, lines, bands, zones and the areas of its map. `map_samples` are
/// as heat_map returns them.
std::vector<PlotLabel> place_labels(const PlotCanvas& canvas, std::span<const float> map_samples);

}  // namespace ui

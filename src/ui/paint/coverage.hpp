// SDL's software renderer puts every vertex on a whole pixel, which makes ImGui's smoothed curves
// ragged. There, a line is drawn as the share of each pixel that it covers. Lengths are device
// pixels.
#pragma once

#include <span>

#include "ui/paint/geometry.hpp"
#include "ui/paint/theme.hpp"

namespace ui {

void add_line_as_pixels(ImDrawList& list, std::span<const Point> points, Colour colour,
                        float thickness);

}  // namespace ui

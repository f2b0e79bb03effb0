#pragma once

#include <array>
#include <functional>

#include "ui/frame/frame.hpp"

namespace ui {

/// For a share of the width, the values at shares of the height, from the bottom left.
using MapColumns = std::function<std::function<double(double)>(double)>;

/// The map is sampled again only when `inputs` change. Returns the samples, as in HeatMapCommand.
std::shared_ptr<const std::vector<float>> heat_map(Frame& frame, const Rect& rect,
                                                   const MapColumns& columns, double contour_step,
                                                   base::Hash inputs);

}  // namespace ui

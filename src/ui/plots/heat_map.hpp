#pragma once

#include <array>
#include <functional>

#include "ui/frame/frame.hpp"

namespace ui {

/// A diverging map of values from −1 to 1, as the shader receives it.
struct HeatMapCommand {
    static constexpr int side = 49;

    Rect rect;
    Colour negative = no_colour;
    Colour neutral = no_colour;
    Colour positive = no_colour;
    Colour contour = no_colour;
    float contour_step = 0;
    /// Rows from the bottom up. The first and last samples lie on the edges of `rect`.
    std::array<float, std::size_t{side} * side> values{};
};

/// `value` takes shares of the width and height, from the bottom left. It is sampled a column at a
/// time, and again only when `depends_on` changes. Returns the samples, as in HeatMapCommand.
const std::vector<float>& heat_map(Frame& frame, const Rect& rect,
                                   const std::function<double(double, double)>& value,
                                   double contour_step, const std::vector<double>& depends_on);

}  // namespace ui

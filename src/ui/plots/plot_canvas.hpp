#pragma once

#include <vector>

#include "ui/paint/painter.hpp"
#include "ui/plots/figure.hpp"
#include "ui/plots/plot_spec.hpp"

namespace ui {

inline constexpr float marker_radius = 7;

/// What the parts of a plot share while it is drawn: its tools, and where its data lie.
struct PlotCanvas {
    /// `headroom` is kept free above the name of the y axis.
    PlotCanvas(Frame& in_frame, const Figure& in_figure, const Plot& plot, float headroom);

    /// Whatever is out of range lands on the edge.
    [[nodiscard]] Point to_screen(DataPoint point) const;
    [[nodiscard]] std::vector<Point> to_screen(const DataPoints& points) const;
    /// From the bottom of the plot to its top.
    [[nodiscard]] Rect to_screen(Range across) const;
    [[nodiscard]] DataPoint to_data(Point point) const;

    const Painter& painter;
    const Palette& colours;
    const Figure& figure;
    const Plot& spec;
    float line_height;
    std::vector<Tick> y_ticks;
    Rect area;  ///< inside the axes
};

}  // namespace ui

#include "ui/plots/plot_canvas.hpp"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

Rect inside_axes(const PlotCanvas& canvas, float headroom) {
    float widest = 0;
    for (const auto& tick : canvas.y_ticks)
        widest = std::max(widest, canvas.figure.label_size(tick.text).x);
    const auto& rect = canvas.figure.rect();
    return {std::round(rect.left + widest + 10), rect.top + headroom + canvas.line_height + 14,
            rect.right - marker_radius - 3, rect.bottom - 2 * canvas.line_height - 12};
}

float within_axis(double share) { return static_cast<float>(std::clamp(share, 0.0, 1.0)); }

}  // namespace

PlotCanvas::PlotCanvas(Frame& in_frame, const Figure& in_figure, const Plot& plot, float headroom)
    : painter(in_frame.painter()),
      colours(in_frame.colours()),
      figure(in_figure),
      spec(plot),
      line_height(figure.label_size("").y),
      y_ticks(spec.y.labelled_ticks(spec.height > 220 ? 7 : 5)),
      area(inside_axes(*this, headroom)) {}

Point PlotCanvas::to_screen(DataPoint point) const {
    return {std::lerp(area.left, area.right, within_axis(spec.x.share_of(point.x))),
            std::lerp(area.bottom, area.top, within_axis(spec.y.share_of(point.y)))};
}

std::vector<Point> PlotCanvas::to_screen(const DataPoints& points) const {
    std::vector<Point> places;
    places.reserve(points.size());
    for (const auto& point : points) places.push_back(to_screen(point));
    return places;
}

Rect PlotCanvas::to_screen(Range across) const {
    return Rect::bounding(
        to_screen(DataPoints{{across.low, spec.y.range.low}, {across.high, spec.y.range.high}}));
}

DataPoint PlotCanvas::to_data(Point point) const {
    return {spec.x.value_at(within_axis((point.x - area.left) / area.width())),
            spec.y.value_at(within_axis((area.bottom - point.y) / area.height()))};
}

}  // namespace ui

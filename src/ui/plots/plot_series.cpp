#include "ui/plots/plot_series.hpp"

#include <algorithm>
#include <array>

namespace ui {
namespace {

constexpr float legend_spacing = 34;

/// A dot must not hide its own error bar.
float dot_radius(const Series& series) { return series.errors.empty() ? 4.5F : 2.5F; }

/// A second set of bars is hollow, so that colour is not all that differs.
void draw_shape(const PlotCanvas& canvas, const Series& series, const Rect& shape) {
    const auto& painter = canvas.painter;
    if (series.dots) {
        painter.disc(shape.centre(), dot_radius(series),
                     series.errors.empty() ? canvas.colours.card : series.colour);
        painter.ring(shape.centre(), dot_radius(series), series.colour, 1.75F);
    } else if (shape.height() > 0.25F) {
        painter.fill(shape,
                     blend(canvas.colours.card, series.colour, series.dashed ? 0.15F : 0.75F));
        if (series.dashed && shape.height() > 2) painter.outline(shape, series.colour, 0);
    }
}

void draw_curve(const Painter& painter, const Series& series, std::span<const Point> points) {
    if (series.dashed) {
        painter.dashed_line(points, series.colour, 2);
    } else {
        painter.line(points, series.colour, 2.5F);
    }
}

std::vector<const Series*> legend_entries(const Plot& spec) {
    std::vector<const Series*> entries;
    for (const auto& series : spec.series) {
        if (is_in_legend(spec, series) && !series.label.empty()) entries.push_back(&series);
    }
    return entries;
}

float legend_width(const Figure& figure, const Plot& spec) {
    float width = 0;
    for (const auto* series : legend_entries(spec))
        width += figure.label_size(series->label).x + legend_spacing;
    return width;
}

/// Whether the entries need a line each. The last has no spacing after it.
bool is_stacked(const Figure& figure, const Plot& spec) {
    return legend_width(figure, spec) - legend_spacing + 18 > figure.rect().width();
}

}  // namespace

std::vector<Rect> shapes_of(const PlotCanvas& canvas, const Series& series) {
    const auto points = canvas.to_screen(series.points);
    float slot = 56;
    for (std::size_t index = 1; index < points.size(); ++index)
        slot = std::min(slot, points[index].x - points[index - 1].x);
    // A second set of bars stands beside the first.
    const float sets = std::ranges::count(canvas.spec.series, true, &Series::bars) > 1 ? 2 : 1;
    const float width = std::max(0.8F * slot / sets, 2.0F);
    const float offset = width * ((series.dashed ? 1.0F : 0.0F) - sets / 2);
    const auto [lowest, highest] = canvas.spec.y.range;
    const float ground =
        canvas.to_screen(DataPoints{{canvas.spec.x.range.high, std::clamp(0.0, lowest, highest)}})
            .front()
            .y;
    std::vector<Rect> shapes;
    shapes.reserve(points.size());
    for (const auto& point : points) {
        shapes.push_back(series.dots ? Rect::around(point, dot_radius(series))
                                     : Rect{point.x + offset, std::min(point.y, ground),
                                            point.x + offset + width, std::max(point.y, ground)});
    }
    return shapes;
}

void draw_series(const PlotCanvas& canvas, const Series& series) {
    if (!series.is_discrete()) {
        draw_curve(canvas.painter, series, canvas.to_screen(series.points));
        return;
    }
    for (std::size_t index = 0; index < series.errors.size(); ++index) {
        const auto [x, y] = series.points[index];
        const double error = series.errors[index];
        canvas.painter.line(canvas.to_screen(DataPoints{{x, y - error}, {x, y + error}}),
                            series.colour, 1.5F);
    }
    for (const auto& shape : shapes_of(canvas, series)) draw_shape(canvas, series, shape);
}

bool is_in_legend(const Plot& spec, const Series& series) {
    return series.is_discrete() || spec.lines_in_legend;
}

float legend_height(const Figure& figure, const Plot& spec) {
    const Point name = figure.label_size(spec.y.label);
    if (legend_width(figure, spec) + name.x <= figure.rect().width()) return 0;
    const auto lines = is_stacked(figure, spec) ? legend_entries(spec).size() : 1;
    return name.y * static_cast<float>(lines) + 4;
}

void draw_legend(const PlotCanvas& canvas) {
    const auto& figure = canvas.figure;
    const bool stacked = is_stacked(figure, canvas.spec);
    const auto& rect = figure.rect();
    Point place(legend_height(figure, canvas.spec) > 0
                    ? rect.left + 6
                    : rect.right - legend_width(figure, canvas.spec) + legend_spacing - 14,
                rect.top + canvas.line_height / 2);
    for (const auto* series : legend_entries(canvas.spec)) {
        if (series->is_discrete()) {
            draw_shape(canvas, *series, Rect::around(place, 5));
        } else {
            draw_curve(canvas.painter, *series,
                       std::array{place - Point(6, 0), place + Point(8, 0)});
        }
        figure.label(series->label, place + Point(12, 0), {0, 0.5F}, canvas.colours.text);
        place += stacked ? Point(0, canvas.line_height)
                         : Point(figure.label_size(series->label).x + legend_spacing, 0);
    }
}

}  // namespace ui

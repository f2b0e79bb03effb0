#include "ui/plots/plot.hpp"

#include <algorithm>
#include <cmath>

#include "ui/frame/layout.hpp"
#include "ui/plots/figure_data.hpp"
#include "ui/plots/heat_map.hpp"
#include "ui/plots/plot_axes.hpp"
#include "ui/plots/plot_data.hpp"
#include "ui/plots/plot_labels.hpp"
#include "ui/plots/plot_series.hpp"

namespace ui {
namespace {

/// Returns its samples.
std::shared_ptr<const std::vector<float>> draw_map(Frame& frame, const PlotCanvas& canvas,
                                                   const Map& map) {
    const auto& spec = canvas.spec;
    const auto columns = [&](double across) {
        return [&, value = map.column(std::lerp(spec.x.range.low, spec.x.range.high, across))](
                   double up) { return (value(spec.y.value_at(up)) - map.centre) / map.reach; };
    };
    auto inputs = map.inputs;
    auto samples =
        heat_map(frame, canvas.area, columns, map.contour_step / map.reach, inputs.text(spec.name));
    canvas.painter.outline(canvas.area, canvas.colours.divider, 0);
    return samples;
}

void draw_read_out(const PlotCanvas& canvas, DataPoint place) {
    const auto& painter = canvas.painter;
    const auto& colours = canvas.colours;
    const auto& area = canvas.area;
    const Point at = canvas.to_screen(place);
    painter.fill({at.x, area.top, at.x + 1, area.bottom}, colours.muted);
    if (canvas.spec.map || is_scatter(canvas.spec))
        painter.fill({area.left, at.y, area.right, at.y + 1}, colours.muted);

    const auto lines = read_out(canvas.spec, place);
    constexpr Point padding(9, 6);
    Point size(0, canvas.line_height * static_cast<float>(lines.size()));
    for (const auto& line : lines) size.x = std::max(size.x, canvas.figure.label_size(line.text).x);
    size += padding * 2;
    // Away from the pointer, so that a finger does not hide it.
    const Point away(at.x > area.centre().x ? at.x - size.x - 14 : at.x + 14,
                     at.y < area.centre().y ? area.bottom - size.y - 6 : area.top + 6);
    const auto box = Rect::at(away, size).slid_into(canvas.figure.rect());
    painter.fill(box, colours.card, 6);
    painter.outline(box, colours.muted, 6);
    Point corner = box.corner() + padding;
    for (const auto& line : lines) {
        canvas.figure.label(line.text, corner, {0, 0},
                            line.colour == no_colour ? colours.text : line.colour);
        corner.y += canvas.line_height;
    }
}

/// From the back to the front.
void draw_plot(Frame& frame, const PlotCanvas& canvas) {
    const auto& spec = canvas.spec;
    const auto map_samples = spec.map ? draw_map(frame, canvas, *spec.map) : nullptr;
    for (const auto& band : spec.bands) {
        const auto colour = band.colour == no_colour ? canvas.colours.accent : band.colour;
        canvas.painter.band(canvas.to_screen(band.upper), canvas.to_screen(band.lower),
                            translucent(colour, 0.13F));
    }
    for (const auto& zone : spec.zones)
        canvas.painter.fill(canvas.to_screen(zone.x), translucent(zone.colour, 0.11F));
    const auto labels = place_labels(canvas, map_samples ? *map_samples : std::span<const float>());
    draw_axes(canvas, labels);
    for (const auto& series : spec.series) draw_series(canvas, series);
    for (const auto& marker : spec.markers) {
        const Point centre = canvas.to_screen(marker.place);
        canvas.painter.disc(centre, marker_radius + 2, canvas.colours.card);
        canvas.painter.disc(centre, marker_radius, marker.colour);
    }
    for (const auto& [text, rect, colour] : labels)
        canvas.figure.label(text, rect.corner(), {0, 0}, colour, true);
    draw_legend(canvas);
}

}  // namespace

std::optional<DataPoint> plot(Frame& frame, const Plot& spec) {
    const Group group(frame, Role::plain, spec.name);
    std::optional<DataPoint> dragged;
    if (const Figure figure(frame, frame.scaled(spec.height), spec.name + ". " + spec.description,
                            spec.draggable);
        figure.visible() || figure.pressed()) {
        const PlotCanvas canvas(frame, figure, spec, legend_height(figure, spec));
        draw_plot(frame, canvas);
        if (const auto pointer = figure.pointer()) {
            const auto place = canvas.to_data(*pointer);
            draw_read_out(canvas, nearest_readable(spec, place));
            if (spec.draggable && figure.pressed()) dragged = place;
        }
    }
    figure_data(frame, spec.name, [&] { return data_table(spec); });
    return dragged;
}

}  // namespace ui

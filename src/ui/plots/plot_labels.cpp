#include "ui/plots/plot_labels.hpp"

#include <algorithm>
#include <cmath>

#include "ui/plots/label_placer.hpp"
#include "ui/plots/plot_series.hpp"

namespace ui {
namespace {

float map_sample_near(std::span<const float> samples, const Rect& area, Point point) {
    constexpr long last = HeatMapCommand::side - 1;
    const auto nearest = [&](float share) {
        return std::clamp(std::lround(share * last), 0L, last);
    };
    return samples[nearest((area.bottom - point.y) / area.height()) * HeatMapCommand::side +
                   nearest((point.x - area.left) / area.width())];
}

/// The places where the map has the given sign under all of a label, the deepest inside first.
std::vector<Rect> places_in_map(const Rect& area, std::span<const float> samples, Point size,
                                float sign) {
    const auto room = area.inset(8, 6);
    constexpr int steps = 6;
    std::vector<Rect> places;
    std::vector<float> depths;
    for (int across = 0; across <= steps; ++across) {
        for (int down = 0; down <= steps; ++down) {
            const Point share(static_cast<float>(across) / steps, static_cast<float>(down) / steps);
            const auto rect = Rect::at(room.corner() + (room.size() - size) * share, size);
            float depth = 1;
            for (const Point corner : {Point(0, 0), Point(1, 0), Point(0, 1), Point(1, 1)}) {
                depth = std::min(
                    depth, sign * map_sample_near(samples, area, rect.corner() + size * corner));
            }
            if (depth <= 0) continue;
            const auto later = std::ranges::upper_bound(depths, depth, std::greater{});
            places.insert(places.begin() + (later - depths.begin()), rect);
            depths.insert(later, depth);
        }
    }
    return places;
}

/// Along the top of a zone and then its bottom, if it is wide enough.
std::vector<Rect> places_in_zone(const Rect& zone, Point size) {
    const auto room = zone.inset(6, 3);
    std::vector<Rect> places;
    if (size.x > room.width()) return places;
    for (const float down : {0.0F, 1.0F}) {
        for (const float across : {0.5F, 0.0F, 1.0F})
            places.push_back(
                Rect::at(room.corner() + (room.size() - size) * Point(across, down), size));
    }
    return places;
}

/// A placer that knows of all that the plot draws.
LabelPlacer placer_for(const PlotCanvas& canvas) {
    const auto& area = canvas.area;
    LabelPlacer placer({area.left, area.top - canvas.line_height / 2, area.right, area.bottom});
    const auto [low, high] = canvas.spec.y.range;
    for (const auto& guide : canvas.spec.guides)
        placer.avoid(canvas.to_screen(DataPoints{{guide.x, low}, {guide.x, high}}));
    for (const auto& series : canvas.spec.series) {
        if (series.is_discrete()) {
            for (const auto& shape : shapes_of(canvas, series)) placer.avoid(shape);
        } else {
            placer.avoid(canvas.to_screen(series.points));
        }
    }
    for (const auto& marker : canvas.spec.markers)
        placer.avoid(Rect::around(canvas.to_screen(marker.place), marker_radius));
    return placer;
}

}  // namespace

std::vector<PlotLabel> place_labels(const PlotCanvas& canvas, std::span<const float> map_samples) {
    const auto& spec = canvas.spec;
    auto placer = placer_for(canvas);
    std::vector<PlotLabel> labels;
    const auto size_of = [&](std::string_view text) {
        return canvas.figure.label_size(text, true);
    };
    const auto add = [&](std::string_view text, const std::vector<Rect>& places, Colour colour) {
        if (text.empty()) return;
        if (const auto place = placer.place(places)) labels.push_back({text, *place, colour});
    };

    for (const auto& marker : spec.markers) {
        const auto& text = marker.short_label.empty() ? marker.label : marker.short_label;
        add(text, placer.places_beside(canvas.to_screen(marker.place), size_of(text)),
            marker.colour);
    }
    for (const auto& series : spec.series) {
        if (is_in_legend(spec, series)) continue;
        add(series.label, places_along(canvas.to_screen(series.points), size_of(series.label)),
            series.colour);
    }
    for (const auto& band : spec.bands) {
        const auto edge = canvas.to_screen(band.upper);
        add(band.label,
            places_along(std::span(edge).first((edge.size() + 1) / 2), size_of(band.label)),
            canvas.colours.muted);
    }
    for (const auto& zone : spec.zones)
        add(zone.label, places_in_zone(canvas.to_screen(zone.x), size_of(zone.label)),
            canvas.colours.muted);
    if (!spec.map) return labels;
    for (const float sign : {1.0F, -1.0F}) {
        const auto& text = sign > 0 ? spec.map->positive_label : spec.map->negative_label;
        add(text, places_in_map(canvas.area, map_samples, size_of(text), sign),
            canvas.colours.text);
    }
    return labels;
}

}  // namespace ui

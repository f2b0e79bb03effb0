#include "ui/plots/plot_data.hpp"

#include <algorithm>
#include <cmath>

#include "base/decimal.hpp"

namespace ui {
namespace {

constexpr int map_decimals = 3;

std::string map_text(const Map& map, double x, double y) {
    return base::format(map.column(x)(y), {.decimals = map_decimals, .with_sign = map.centre == 0});
}

bool has_no_lines(const Plot& spec) {
    return !spec.map && std::ranges::all_of(spec.series, &Series::is_discrete);
}

/// Bars and dots have no value between them.
std::optional<double> series_value(const Series& series, double x) {
    if (series.is_discrete() && !std::ranges::contains(series.points, x, &DataPoint::x))
        return std::nullopt;
    return value_at(series.points, x);
}

std::string series_name(const Plot& spec, const Series& series) {
    return series.label.empty() ? spec.y.label : series.label;
}

Table map_table(const Plot& spec, const Map& map) {
    Table table{.name = spec.name + ": " + map.label};
    const auto columns = spec.x.ticks(6);
    std::vector<std::string> header{spec.y.label};
    for (const double x : columns) header.push_back(spec.x.tick_text(x));
    table.add_row(header);
    for (const double y : spec.y.ticks(6)) {
        std::vector<std::string> row{spec.y.tick_text(y)};
        for (const double x : columns) row.push_back(map_text(map, x, y));
        table.add_row(row);
    }
    return table;
}

const Marker& nearest_marker(const Plot& spec, DataPoint place) {
    return *std::ranges::min_element(spec.markers, {}, [&](const Marker& marker) {
        return std::hypot(spec.x.share_of(marker.place.x) - spec.x.share_of(place.x),
                          spec.y.share_of(marker.place.y) - spec.y.share_of(place.y));
    });
}

Table scatter_table(const Plot& spec) {
    Table table{.name = spec.name};
    table.add_row({"Name", spec.x.label, spec.y.label});
    for (const auto& marker : spec.markers)
        table.add_row({marker.label, spec.x.precise_text(marker.place.x),
                       spec.y.precise_text(marker.place.y)});
    return table;
}

}  // namespace

bool is_scatter(const Plot& spec) {
    return !spec.map && spec.series.empty() && !spec.markers.empty();
}

std::optional<double> value_at(const DataPoints& points, double x) {
    const auto after = std::ranges::lower_bound(points, x, {}, &DataPoint::x);
    if (after == points.end()) return std::nullopt;
    if (after->x == x) return after->y;
    if (after == points.begin()) return std::nullopt;
    const auto& before = *(after - 1);
    return std::lerp(before.y, after->y, (x - before.x) / (after->x - before.x));
}

DataPoint nearest_readable(const Plot& spec, DataPoint place) {
    if (is_scatter(spec)) return nearest_marker(spec, place).place;
    std::optional<double> nearest;
    for (const auto& series : spec.series) {
        for (const auto& point : series.points) {
            if (!nearest || std::abs(point.x - place.x) < std::abs(*nearest - place.x))
                nearest = point.x;
        }
    }
    return {has_no_lines(spec) ? nearest.value_or(place.x) : place.x, place.y};
}

std::vector<ReadOutLine> read_out(const Plot& spec, DataPoint place) {
    std::vector<ReadOutLine> lines{{spec.x.label + ": " + spec.x.precise_text(place.x)}};
    if (is_scatter(spec)) {
        const auto& marker = nearest_marker(spec, place);
        lines.insert(lines.begin(), {marker.label, marker.colour});
    }
    if (spec.map || is_scatter(spec))
        lines.push_back({spec.y.label + ": " + spec.y.precise_text(place.y)});
    if (spec.map) {
        lines.push_back({spec.map->label + ": " + map_text(*spec.map, place.x, place.y)});
    }
    for (const auto& series : spec.series) {
        const auto y = series_value(series, place.x);
        if (y)
            lines.push_back(
                {series_name(spec, series) + ": " + spec.y.precise_text(*y), series.colour});
    }
    return lines;
}

Table data_table(const Plot& spec) {
    if (spec.map) return map_table(spec, *spec.map);
    if (is_scatter(spec)) return scatter_table(spec);
    Table table{.name = spec.name};
    std::vector<std::string> header{spec.x.label};
    auto places = has_no_lines(spec) ? std::vector<double>() : spec.x.ticks(13);
    for (const auto& series : spec.series) {
        header.push_back(series_name(spec, series));
        if (!series.is_discrete()) continue;
        for (const auto& point : series.points) places.push_back(point.x);
    }
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());

    table.add_row(header);
    for (const double x : places) {
        std::vector<std::string> row{spec.x.precise_text(x)};
        for (const auto& series : spec.series) {
            const auto y = series_value(series, x);
            row.push_back(y ? spec.y.precise_text(*y) : "–");
        }
        table.add_row(row);
    }
    return table;
}

}  // namespace ui

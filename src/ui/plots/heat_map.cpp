#include "ui/plots/heat_map.hpp"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

constexpr int last_sample = HeatMapCommand::side - 1;

Colour map_colour(const HeatMapCommand& map, float value) {
    return blend(map.neutral, value < 0 ? map.negative : map.positive,
                 std::sqrt(std::min(std::abs(value), 1.0F)));
}

/// Where the map times `sign` is above `level`, as thin rows that end where it crosses that.
std::vector<Rect> rows_above(const HeatMapCommand& map, float sign, float level) {
    constexpr int rows_a_cell = 6;
    constexpr int rows = rows_a_cell * last_sample;
    const auto& rect = map.rect;
    const auto x_at = [&](float column) {
        return std::lerp(rect.left, rect.right, column / last_sample);
    };
    const auto y_at = [&](int row) {
        return std::lerp(rect.bottom, rect.top, static_cast<float>(row) / rows);
    };
    std::vector<Rect> found;
    for (int row = 0; row < rows; ++row) {
        const auto excess = [&](int column) {
            const int below = row / rows_a_cell * HeatMapCommand::side + column;
            const float share = (static_cast<float>(row % rows_a_cell) + 0.5F) / rows_a_cell;
            return sign * std::lerp(map.values.at(below),
                                    map.values.at(below + HeatMapCommand::side), share) -
                   level;
        };
        const Rect whole{rect.left, y_at(row + 1), rect.right, y_at(row)};
        if (excess(0) > 0) found.push_back(whole);
        for (int column = 0; column < last_sample; ++column) {
            const float here = excess(column);
            const float next = excess(column + 1);
            if ((here > 0) == (next > 0)) continue;
            const float crossing = x_at(static_cast<float>(column) + here / (here - next));
            if (next > 0) {
                found.emplace_back(whole).left = crossing;
            } else {
                found.back().right = crossing;
            }
        }
    }
    return found;
}

/// Paper has no shader, so the map is a flat colour between each contour and the next.
void print_bands(Drawing& drawing, const HeatMapCommand& map) {
    constexpr float most_bands = 12;
    const float step = map.contour_step * std::ceil(1 / (map.contour_step * most_bands));
    for (const float sign : {-1.0F, 1.0F}) {
        for (int band = 0; static_cast<float>(band) * step < 1; ++band) {
            const float level = static_cast<float>(band) * step;
            drawing.region(rows_above(map, sign, level),
                           map_colour(map, sign * (level + step / 2)));
        }
    }
}

void draw_cells(const Painter& painter, const HeatMapCommand& map) {
    const auto edge = [](int sample) {
        return std::clamp((static_cast<float>(sample) - 0.5F) / last_sample, 0.0F, 1.0F);
    };
    const auto& rect = map.rect;
    for (int row = 0; row <= last_sample; ++row) {
        for (int column = 0; column <= last_sample; ++column) {
            const auto colour = map_colour(map, map.values.at(row * HeatMapCommand::side + column));
            painter.tile({std::lerp(rect.left, rect.right, edge(column)),
                          std::lerp(rect.bottom, rect.top, edge(row + 1)),
                          std::lerp(rect.left, rect.right, edge(column + 1)),
                          std::lerp(rect.bottom, rect.top, edge(row))},
                         colour);
        }
    }
}

std::vector<float> sample_map(const MapColumns& columns) {
    std::vector<float> samples(std::size_t{HeatMapCommand::side} * HeatMapCommand::side);
    for (int column = 0; column <= last_sample; ++column) {
        const auto value = columns(static_cast<double>(column) / last_sample);
        for (int row = 0; row <= last_sample; ++row)
            samples[row * HeatMapCommand::side + column] =
                static_cast<float>(value(static_cast<double>(row) / last_sample));
    }
    return samples;
}

}  // namespace

std::shared_ptr<const std::vector<float>> heat_map(Frame& frame, const Rect& rect,
                                                   const MapColumns& columns, double contour_step,
                                                   base::Hash inputs) {
    const auto& colours = frame.colours();
    // Pale enough that labels keep their contrast anywhere on the map.
    constexpr float strength = 0.42F;
    HeatMapCommand map{.rect = rect,
                       .negative = blend(colours.card, colours.second, strength),
                       .neutral = colours.card,
                       .positive = blend(colours.card, colours.accent, strength),
                       .contour = colours.text,
                       .contour_step = static_cast<float>(contour_step)};
    auto samples = frame.keep(inputs, [&] { return sample_map(columns); });
    std::ranges::copy(*samples, map.values.begin());
    if (auto* paper = frame.paper()) {
        print_bands(paper->drawing, map);
    } else if (frame.surface().options.heat_map_shader == nullptr) {
        draw_cells(frame.painter(), map);
    } else {
        frame.add_heat_map(map);
    }
    return samples;
}

}  // namespace ui

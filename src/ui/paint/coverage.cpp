#include "ui/paint/coverage.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <unordered_map>

namespace ui {
namespace {

/// By row in the high half of the key and column in the low half.
using Coverage = std::unordered_map<std::uint64_t, float>;

/// Lines may start above or to the left of their part's origin.
constexpr float margin = 4096;

void cover_segment(Coverage& coverage, Point from, Point to, float radius) {
    const Point step = to - from;
    const float length_squared = std::max(step.x * step.x + step.y * step.y, 1e-6F);
    const auto first = [&](float one, float other) {
        return static_cast<std::uint32_t>(std::max(std::min(one, other) - radius - 0.5F, 0.0F));
    };
    for (auto row = first(from.y, to.y); static_cast<float>(row) < std::max(from.y, to.y) + radius;
         ++row) {
        for (auto column = first(from.x, to.x);
             static_cast<float>(column) < std::max(from.x, to.x) + radius; ++column) {
            const Point offset =
                Point(static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F) - from;
            const float along = (offset.x * step.x + offset.y * step.y) / length_squared;
            const Point away = offset - step * std::clamp(along, 0.0F, 1.0F);
            const float share = radius + 0.5F - std::sqrt(away.x * away.x + away.y * away.y);
            if (share <= 0) continue;
            auto& covered = coverage[std::uint64_t{row} << 32 | column];
            covered = std::max(covered, std::min(share, 1.0F));
        }
    }
}

}  // namespace

void add_line_as_pixels(ImDrawList& list, std::span<const Point> points, Colour colour,
                        float thickness) {
    // Short pieces, so that a long slope does not visit every pixel of the rectangle around it.
    constexpr float longest_piece = 12;
    Coverage coverage;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Point from = points[index - 1] + Point(margin, margin);
        const Point whole = points[index] - points[index - 1];
        const int pieces = static_cast<int>(std::hypot(whole.x, whole.y) / longest_piece) + 1;
        const Point step = whole / static_cast<float>(pieces);
        for (int piece = 0; piece < pieces; ++piece) {
            const Point start = from + step * static_cast<float>(piece);
            cover_segment(coverage, start, start + step, thickness / 2);
        }
    }
    for (const auto& [key, share] : coverage) {
        const Point pixel(static_cast<float>(key & UINT32_MAX) - margin,
                          static_cast<float>(key >> 32) - margin);
        list.AddRectFilled(pixel, pixel + Point(1, 1), translucent(colour, share));
    }
}

}  // namespace ui

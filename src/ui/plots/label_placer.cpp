#include "ui/plots/label_placer.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

namespace ui {

void LabelPlacer::avoid(std::span<const Point> line) {
    constexpr float spacing = 5;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Point step = line[index] - line[index - 1];
        const int dots = static_cast<int>(std::hypot(step.x, step.y) / spacing) + 1;
        for (int dot = 0; dot < dots; ++dot) {
            ink_.push_back(line[index - 1] +
                           step * (static_cast<float>(dot) / static_cast<float>(dots)));
        }
    }
}

int LabelPlacer::clashes(const Rect& rect) const {
    constexpr int shape_cost = 100;
    const auto padded = rect.inset(-3, -1);
    int cost = 0;
    for (const auto& dot : ink_) cost += padded.contains(dot) ? 1 : 0;
    for (const auto& other : taken_) cost += padded.overlaps(other) ? shape_cost : 0;
    return cost;
}

std::optional<Rect> LabelPlacer::place(std::span<const Rect> candidates) {
    std::optional<Rect> best;
    int fewest = INT_MAX;
    for (const auto& candidate : candidates) {
        const auto covers = [&](const Rect& label) { return label.overlaps(candidate); };
        if (!area_.contains(candidate) || std::ranges::any_of(labels_, covers)) continue;
        if (const int count = clashes(candidate); count < fewest) {
            fewest = count;
            best = candidate;
        }
        if (fewest == 0) break;
    }
    if (best) {
        avoid(*best);
        labels_.push_back(*best);
    }
    return best;
}

std::vector<Rect> LabelPlacer::places_beside(Point point, Point size) const {
    constexpr float clearance = 11;
    std::vector<Rect> places;
    std::vector<Rect> doubtful;
    const auto add = [&](const Rect& rect) {
        const bool near_another = std::ranges::any_of(taken_, [&](const Rect& other) {
            return !other.contains(point) && rect.inset(-8, -6).overlaps(other);
        });
        (near_another ? doubtful : places).push_back(rect);
    };
    for (const float left : {point.x + clearance, point.x - clearance - size.x}) {
        for (const float top : {point.y - size.y - 4, point.y + 4, point.y - size.y / 2})
            add(Rect::at({left, top}, size));
    }
    for (const float top : {point.y - clearance - size.y, point.y + clearance}) {
        for (const float share : {0.5F, 0.1F, 0.9F})
            add(Rect::at({point.x - share * size.x, top}, size).slid_into(area_));
    }
    places.insert(places.end(), doubtful.begin(), doubtful.end());
    return places;
}

std::vector<Rect> places_along(std::span<const Point> line, Point size) {
    constexpr float clearance = 5;
    std::vector<Rect> places;
    if (line.empty()) return places;
    for (const float share : {0.88F, 0.75F, 1.0F, 0.62F, 0.5F, 0.38F, 0.25F, 0.12F, 0.0F}) {
        const float x = std::lerp(line.front().x, line.back().x, share);
        const auto after = std::ranges::lower_bound(line.first(line.size() - 1), x, {}, &Point::x);
        const Point from = after == line.begin() ? *after : *(after - 1);
        const float run = after->x - from.x;
        const float y = run > 0 ? std::lerp(from.y, after->y, (x - from.x) / run) : from.y;
        for (const float left : {x - size.x - clearance, x + clearance}) {
            places.push_back(Rect::at({left, y - clearance - size.y}, size));
            places.push_back(Rect::at({left, y + clearance}, size));
        }
    }
    return places;
}

}  // namespace ui

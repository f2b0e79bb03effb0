// Lengths are CSS pixels, measured from the top left corner of the document.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <span>

namespace ui {

using Point = ImVec2;

struct Rect {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    static Rect at(Point corner, Point size) {
        return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }
    static Rect around(Point centre, float reach) {
        return {centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach};
    }

    /// The smallest that holds all of at least one point.
    static Rect bounding(std::span<const Point> points) {
        auto bounds = around(points.front(), 0);
        for (const auto& point : points) {
            bounds = {std::min(bounds.left, point.x), std::min(bounds.top, point.y),
                      std::max(bounds.right, point.x), std::max(bounds.bottom, point.y)};
        }
        return bounds;
    }

    [[nodiscard]] float width() const { return right - left; }
    [[nodiscard]] float height() const { return bottom - top; }
    [[nodiscard]] Point corner() const { return {left, top}; }
    [[nodiscard]] Point size() const { return {width(), height()}; }
    [[nodiscard]] Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }

    [[nodiscard]] Rect inset(float across, float down) const {
        return {left + across, top + down, right - across, bottom - down};
    }
    [[nodiscard]] Rect moved_down(float distance) const {
        return {left, top + distance, right, bottom + distance};
    }
    [[nodiscard]] Rect scaled(Point origin, float scale) const {
        return at(origin + (corner() - origin) * scale, size() * scale);
    }
    /// Moved sideways, no further than it takes to lie within the other's left and right.
    [[nodiscard]] Rect slid_into(const Rect& other) const {
        return at({std::max(std::min(left, other.right - width()), other.left), top}, size());
    }
    [[nodiscard]] bool contains(Point point) const {
        return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
    }
    [[nodiscard]] bool contains(const Rect& other) const {
        return contains(other.corner()) && contains(Point(other.right, other.bottom));
    }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    bool operator==(const Rect&) const = default;
};

/// The smallest size of anything that is tapped.
inline constexpr float touch_target = 44;

}  // namespace ui

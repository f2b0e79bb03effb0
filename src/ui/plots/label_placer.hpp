#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ui/paint/geometry.hpp"

namespace ui {

/// Finds places for labels inside a plot where they cover no line, marker or other label.
class LabelPlacer {
public:
    explicit LabelPlacer(const Rect& area) : area_(area) {}

    void avoid(const Rect& rect) { taken_.push_back(rect); }
    void avoid(std::span<const Point> line);

    /// Takes the first candidate that is free, or else the least covered. Nothing, if each would
    /// leave the area or lie on another label.
    std::optional<Rect> place(std::span<const Rect> candidates);

    /// Candidates round a point. Those that could seem to name another point come last.
    [[nodiscard]] std::vector<Rect> places_beside(Point point, Point size) const;

private:
    [[nodiscard]] int clashes(const Rect& rect) const;

    Rect area_;
    std::vector<Rect> taken_;
    std::vector<Rect> labels_;
    std::vector<Point> ink_;
};

/// Candidates just above or below a line, those towards its right end first.
std::vector<Rect> places_along(std::span<const Point> line, Point size);

}  // namespace ui

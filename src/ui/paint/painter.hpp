// Shapes and glyphs on an ImGui draw list, sharp at any pixel density, or on a Drawing for paper.
#pragma once

#include <span>
#include <string_view>

#include "ui/paint/drawing.hpp"
#include "ui/paint/geometry.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/fonts.hpp"

namespace ui {

class Painter {
public:
    /// Whatever lies outside `visible` is skipped. With a `drawing`, all goes there instead.
    Painter(ImDrawList& list, const Fonts& fonts, Rect visible, float density,
            Drawing* drawing = nullptr);

    [[nodiscard]] bool sees(const Rect& rect) const { return !muted_ && visible_.overlaps(rect); }
    /// What is added to it directly does not reach paper.
    [[nodiscard]] ImDrawList& list() const { return *list_; }

    /// Returns the setting that it replaces. A muted painter draws nothing.
    bool set_muted(bool muted);
    void set_lines_as_pixels(bool on) { lines_as_pixels_ = on; }

    void fill(const Rect& rect, Colour colour, float radius = 0) const;
    void outline(const Rect& rect, Colour colour, float radius, float thickness = 1) const;
    void disc(Point centre, float radius, Colour colour) const;
    void ring(Point centre, float radius, Colour colour, float thickness) const;
    void line(std::span<const Point> points, Colour colour, float thickness) const;
    void dashed_line(std::span<const Point> points, Colour colour, float thickness) const;

    /// The inside of a convex outline that runs clockwise.
    void polygon(std::span<const Point> points, Colour colour) const;

    /// The area between two lines with the same number of points.
    void band(std::span<const Point> upper, std::span<const Point> lower, Colour colour) const;

    /// Text in any script. `start` is the left end of the baseline.
    void glyphs(Point start, Font font, std::string_view text, Colour colour) const;

    enum class Direction : std::uint8_t { left, right, down };
    void chevron(Point centre, Direction direction, Colour colour) const;
    void tick(Point centre, float size, Colour colour) const;

private:
    [[nodiscard]] float snap(float length) const;
    [[nodiscard]] Rect snap(const Rect& rect) const;
    void own_glyphs(Point start, Font font, std::string_view text, Colour colour) const;
    void circle_as_pixels(Point centre, float radius, Colour colour, float thickness) const;

    ImDrawList* list_;
    Drawing* drawing_;
    const Fonts* fonts_;
    Rect visible_;
    float density_;
    bool muted_ = false;
    bool lines_as_pixels_ = false;
};

}  // namespace ui

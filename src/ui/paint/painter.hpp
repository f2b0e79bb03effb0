// Shapes and glyphs on an ImGui draw list, sharp at any pixel density, or on a Drawing for paper.
#pragma once

#include <span>
#include <string_view>

#include "ui/paint/drawing.hpp"
#include "ui/paint/geometry.hpp"
#include "ui/text/fonts.hpp"

namespace ui {

class Painter {
public:
    /// Where on the page it draws.
    struct View {
        Point origin;  ///< that the draw list's device pixels start from
        Rect visible;  ///< whatever lies outside is skipped
        float density = 1;
    };

    /// With a `drawing`, all goes there instead.
    Painter(ImDrawList& list, const Fonts& fonts, const View& view, Drawing* drawing = nullptr);

    [[nodiscard]] bool sees(const Rect& rect) const {
        return !muted_ && view_.visible.overlaps(rect);
    }
    [[nodiscard]] const View& view() const { return view_; }
    void set_view(const View& view) { view_ = view; }
    [[nodiscard]] Point to_pixels(Point point) const {
        return (point - view_.origin) * view_.density;
    }
    [[nodiscard]] Rect to_pixels(const Rect& rect) const;

    /// Returns the setting that it replaces. A muted painter draws nothing.
    bool set_muted(bool muted);
    void set_lines_as_pixels(bool on) { lines_as_pixels_ = on; }

    void fill(const Rect& rect, Colour colour, float radius = 0) const;
    void outline(const Rect& rect, Colour colour, float radius, float thickness = 1) const;
    void disc(Point centre, float radius, Colour colour) const;
    /// The middle of its line lies half a pixel inside `radius`.
    void ring(Point centre, float radius, Colour colour, float thickness) const;
    void line(std::span<const Point> points, Colour colour, float thickness) const;
    void dashed_line(std::span<const Point> points, Colour colour, float thickness) const;

    /// With no smoothing, so that neighbours show no seams. It does not reach paper.
    void tile(const Rect& rect, Colour colour) const;

    /// The area between two lines with the same number of points.
    void band(std::span<const Point> upper, std::span<const Point> lower, Colour colour) const;

    /// Text in any script. `start` is the left end of the baseline.
    void glyphs(Point start, Font font, std::string_view text, Colour colour) const;

    enum class Direction : std::uint8_t { left, right, down };
    void chevron(Point centre, Direction direction, Colour colour) const;
    void tick(Point centre, float size, Colour colour) const;

private:
    [[nodiscard]] Point snap(Point point) const;
    [[nodiscard]] Rect snap(const Rect& rect) const;
    void own_glyphs(Point start, Font font, std::string_view text, Colour colour) const;
    void pill_as_pixels(const Rect& rect, Colour colour, float thickness) const;

    ImDrawList* list_;
    Drawing* drawing_;
    const Fonts* fonts_;
    View view_;
    bool muted_ = false;
    bool lines_as_pixels_ = false;
};

}  // namespace ui

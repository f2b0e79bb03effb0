// What a Painter makes for paper: SVG shapes and real text, in place of triangles.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/paint/geometry.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/font.hpp"

namespace ui {

class Drawing {
public:
    struct Mark {
        Rect bounds;
        std::string markup;  ///< as in markup.hpp
    };

    /// A `thickness` of 0 fills the shape, and any other outlines it.
    void rectangle(const Rect& rect, float radius, Colour colour, float thickness = 0);
    void path(std::span<const Point> points, Colour colour, float thickness = 0);

    /// One shape made of many rectangles, so that no seams show between them.
    void region(std::span<const Rect> rects, Colour colour);

    void text(Point start, float width, Font font, std::string_view words, Colour colour);
    void picture(const Rect& rect, std::string_view file, std::string_view description);

    /// Moves the marks from `first` on so that they lie under those from `place` on.
    void send_under(std::size_t first, std::size_t place);

    /// Scales the marks from `first` on towards `corner`.
    void shrink(std::size_t first, Point corner, float scale);

    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }

private:
    std::vector<Mark> marks_;
};

}  // namespace ui

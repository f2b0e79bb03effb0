#include "ui/paint/drawing.hpp"

#include <algorithm>
#include <utility>

#include "base/decimal.hpp"
#include "base/json.hpp"
#include "ui/paint/markup.hpp"
#include "ui/text/system_text.hpp"

namespace ui {
namespace {

std::string svg_point(Point point) { return json_length(point.x) + " " + json_length(point.y); }

std::string svg_paint(Colour colour, float thickness) {
    if (thickness == 0) return "fill:" + css_colour(colour);
    return "fill:none;stroke:" + css_colour(colour) + ";stroke-width:" + json_length(thickness);
}

std::string svg_font(Font font) {
    if (!font.is_system()) {
        return "font-size:" + json_length(font.size) + "px;font-family:guide-" +
               std::string(face_names.at(std::to_underlying(font.face)));
    }
    // A run is placed by its left end, which is where one that reads from the right ends.
    return "font:" + system_font(font) +
           (font.is_right_to_left() ? ";direction:rtl;unicode-bidi:embed;text-anchor:end" : "");
}

}  // namespace

void Drawing::rectangle(const Rect& rect, float radius, Colour colour, float thickness) {
    if (colour == no_colour || rect.height() <= 0 || rect.width() <= 0) return;
    marks_.emplace_back(rect.inset(-thickness / 2, -thickness / 2),
                        element("rect",
                                {{"x", rect.left},
                                 {"y", rect.top},
                                 {"width", rect.width()},
                                 {"height", rect.height()},
                                 {"rx", radius},
                                 {"style", svg_paint(colour, thickness)}},
                                ""));
}

void Drawing::path(std::span<const Point> points, Colour colour, float thickness) {
    if (points.empty()) return;
    std::string steps;
    for (const auto& point : points) steps += (steps.empty() ? "M" : "L") + svg_point(point);
    marks_.emplace_back(
        Rect::bounding(points).inset(-thickness / 2, -thickness / 2),
        element("path", {{"d", steps}, {"style", svg_paint(colour, thickness)}}, ""));
}

void Drawing::region(std::span<const Rect> rects, Colour colour) {
    if (rects.empty()) return;
    std::string steps;
    std::vector<Point> corners;
    for (const auto& rect : rects) {
        steps += "M" + svg_point(rect.corner()) + "H" + json_length(rect.right) + "V" +
                 json_length(rect.bottom) + "H" + json_length(rect.left) + "Z";
        corners.insert(corners.end(), {rect.corner(), {rect.right, rect.bottom}});
    }
    marks_.emplace_back(Rect::bounding(corners),
                        element("path", {{"d", steps}, {"style", svg_paint(colour, 0)}}, ""));
}

void Drawing::text(Point start, float width, Font font, std::string_view words, Colour colour) {
    if (words.empty()) return;
    // In ems: room for accents and descenders, and still less than the closest lines have.
    constexpr float ascent = 0.9F;
    constexpr float descent = 0.26F;
    const auto style = svg_paint(colour, 0) + ";" + svg_font(font);
    marks_.emplace_back(
        Rect{start.x, start.y - ascent * font.size, start.x + width, start.y + descent * font.size},
        element("text", {{"x", start.x}, {"y", start.y}, {"style", style}},
                base::json_string(words)));
}

void Drawing::picture(const Rect& rect, std::string_view file, std::string_view description) {
    marks_.emplace_back(rect, element("image",
                                      {{"x", rect.left},
                                       {"y", rect.top},
                                       {"width", rect.width()},
                                       {"height", rect.height()},
                                       {"picture", file},
                                       {"aria-label", description}},
                                      ""));
}

void Drawing::send_under(std::size_t first, std::size_t place) {
    const auto at = [&](std::size_t index) {
        return marks_.begin() + static_cast<std::ptrdiff_t>(index);
    };
    std::rotate(at(place), at(first), marks_.end());
}

void Drawing::shrink(std::size_t first, Point corner, float scale) {
    const auto transform =
        "translate(" + svg_point(corner * (1 - scale)) + ")scale(" + base::to_plain(scale) + ")";
    for (auto& [bounds, markup] : std::span(marks_).subspan(first)) {
        bounds = bounds.scaled(corner, scale);
        markup = element("g", {{"transform", transform}}, markup);
    }
}

}  // namespace ui

#include "ui/paint/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "ui/paint/coverage.hpp"

namespace ui {
namespace {

constexpr int circle_segments = 40;

Point rounded(Point point) { return {std::round(point.x), std::round(point.y)}; }

}  // namespace

Painter::Painter(ImDrawList& list, const Fonts& fonts, const View& view, Drawing* drawing)
    : list_(&list), drawing_(drawing), fonts_(&fonts), view_(view) {}

Rect Painter::to_pixels(const Rect& rect) const {
    return Rect::at(to_pixels(rect.corner()), rect.size() * view_.density);
}

bool Painter::set_muted(bool muted) { return std::exchange(muted_, muted); }

Point Painter::snap(Point point) const {
    return view_.origin + rounded(to_pixels(point)) / view_.density;
}

Rect Painter::snap(const Rect& rect) const {
    // The size is snapped apart from the place, so that equal rules come out equally thick.
    const Point size = rounded(rect.size() * view_.density);
    return Rect::at(snap(rect.corner()),
                    Point(std::max(size.x, 1.0F), std::max(size.y, 1.0F)) / view_.density);
}

void Painter::fill(const Rect& rect, Colour colour, float radius) const {
    if (!sees(rect) || rect.width() <= 0) return;
    if (drawing_ != nullptr) {
        drawing_->rectangle(rect, radius, colour);
        return;
    }
    const auto sharp = to_pixels(snap(rect));
    list_->AddRectFilled(rounded(sharp.corner()), rounded({sharp.right, sharp.bottom}), colour,
                         radius * view_.density);
}

void Painter::outline(const Rect& rect, Colour colour, float radius, float thickness) const {
    if (!sees(rect) || colour == no_colour) return;
    const float width = std::max(std::floor(thickness * view_.density), 1.0F) / view_.density;
    const auto middle = snap(rect).inset(width / 2, width / 2);
    if (drawing_ != nullptr) {
        drawing_->rectangle(middle, std::max(radius - width / 2, 0.0F), colour, width);
        return;
    }
    if (lines_as_pixels_ && 2 * radius >= middle.height()) {
        pill_as_pixels(middle, colour, width);
        return;
    }
    const auto path = to_pixels(middle);
    list_->PathRect(path.corner(), {path.right, path.bottom}, (radius - width / 2) * view_.density);
    list_->PathStroke(colour, ImDrawFlags_Closed, std::round(width * view_.density));
}

/// Two half circles, joined if the rectangle is wider than it is tall.
void Painter::pill_as_pixels(const Rect& rect, Colour colour, float thickness) const {
    const float radius = rect.height() / 2;
    std::vector<Point> edge;
    for (const float side : {1.0F, -1.0F}) {
        const Point centre =
            rect.centre() + Point(side * std::max(rect.width() / 2 - radius, 0.0F), 0);
        for (int step = 0; step <= circle_segments / 2; ++step) {
            const float angle =
                2 * std::numbers::pi_v<float> * static_cast<float>(step) / circle_segments;
            edge.push_back(centre + Point(std::sin(angle), -std::cos(angle)) * (side * radius));
        }
    }
    edge.push_back(edge.front());
    line(edge, colour, thickness);
}

void Painter::disc(Point centre, float radius, Colour colour) const {
    if (drawing_ != nullptr) {
        drawing_->rectangle(Rect::around(centre, radius), radius, colour);
    } else if (lines_as_pixels_) {
        line(std::array{centre, centre}, colour, 2 * radius);
    } else if (sees(Rect::around(centre, radius))) {
        list_->AddCircleFilled(to_pixels(centre), radius * view_.density, colour, circle_segments);
    }
}

void Painter::ring(Point centre, float radius, Colour colour, float thickness) const {
    if (drawing_ != nullptr) {
        drawing_->rectangle(Rect::around(centre, radius - 0.5F), radius, colour, thickness);
    } else if (lines_as_pixels_) {
        pill_as_pixels(Rect::around(centre, radius - 0.5F), colour, thickness);
    } else if (sees(Rect::around(centre, radius + thickness))) {
        // ImGui takes half a device pixel off the radius.
        list_->AddCircle(to_pixels(centre), (radius - 0.5F) * view_.density + 0.5F, colour,
                         circle_segments, thickness * view_.density);
    }
}

void Painter::line(std::span<const Point> points, Colour colour, float thickness) const {
    if (points.size() < 2 || !sees(Rect::bounding(points).inset(-thickness, -thickness))) return;
    if (drawing_ != nullptr) {
        drawing_->path(points, colour, thickness);
        return;
    }
    std::vector<Point> pixels;
    pixels.reserve(points.size());
    for (const auto& point : points) pixels.push_back(to_pixels(point));
    if (lines_as_pixels_) {
        add_line_as_pixels(*list_, pixels, colour, thickness * view_.density);
        return;
    }
    list_->AddPolyline(pixels.data(), static_cast<int>(pixels.size()), colour, 0,
                       thickness * view_.density);
}

void Painter::dashed_line(std::span<const Point> points, Colour colour, float thickness) const {
    constexpr float dash = 6;
    constexpr float period = 10;
    float phase = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Point step = points[index] - points[index - 1];
        const float length = std::hypot(step.x, step.y);
        const auto along = [&](float distance) {
            return points[index - 1] + step * (std::clamp(distance, 0.0F, length) / length);
        };
        const int dashes = length > 0 ? static_cast<int>((length + phase) / period) + 1 : 0;
        for (int count = 0; count < dashes; ++count) {
            const float start = static_cast<float>(count) * period - phase;
            if (start + dash <= 0) continue;
            line(std::array{along(start), along(start + dash)}, colour, thickness);
        }
        phase = std::fmod(phase + length, period);
    }
}

void Painter::tile(const Rect& rect, Colour colour) const {
    if (sees(rect))
        list_->AddRectFilled(to_pixels(rect.corner()), to_pixels(Point(rect.right, rect.bottom)),
                             colour);
}

void Painter::band(std::span<const Point> upper, std::span<const Point> lower,
                   Colour colour) const {
    if (muted_) return;
    if (drawing_ != nullptr) {
        std::vector<Point> edge(upper.begin(), upper.end());
        edge.insert(edge.end(), lower.rbegin(), lower.rend());
        drawing_->path(edge, colour);
        return;
    }
    // Smoothed edges would show as seams between the pieces.
    const auto flags = std::exchange(list_->Flags, ImDrawListFlags_None);
    for (std::size_t index = 1; index < upper.size(); ++index) {
        list_->AddQuadFilled(to_pixels(upper[index - 1]), to_pixels(upper[index]),
                             to_pixels(lower[index]), to_pixels(lower[index - 1]), colour);
    }
    list_->Flags = flags;
}

void Painter::glyphs(Point start, Font font, std::string_view text, Colour colour) const {
    if (!sees({view_.visible.left, start.y - font.size, view_.visible.right, start.y + font.size}))
        return;
    for_each_run(font, text, [&](Font run_font, std::string_view run) {
        if (drawing_ != nullptr) {
            drawing_->text(start, fonts_->width(run_font, run), run_font, run, colour);
        } else if (run_font.is_system()) {
            fonts_->system().draw(
                *list_, run_font, run,
                {rounded(to_pixels(start)), view_.density, colour, to_pixels(view_.visible)});
        } else {
            own_glyphs(start, font, run, colour);
        }
        if (run.size() != text.size()) start.x += fonts_->width(run_font, run);
    });
}

void Painter::own_glyphs(Point start, Font font, std::string_view text, Colour colour) const {
    const auto baked = fonts_->bake(font, view_.density);
    const float scale = baked.scale * view_.density;

    // ImDrawList::AddText would cut the origin to a whole pixel, and so space words unevenly.
    Point pen = to_pixels(start);
    pen.y = std::round(pen.y) - std::round(baked.glyphs->Ascent) * scale;
    while (!text.empty()) {
        const auto* glyph = baked.glyphs->FindGlyph(base::take_character(text));
        if (glyph->Visible) {
            const Point origin(fonts_->oversampled() ? pen.x : std::round(pen.x), pen.y);
            list_->PrimReserve(6, 4);
            list_->PrimRectUV(origin + Point(glyph->X0, glyph->Y0) * scale,
                              origin + Point(glyph->X1, glyph->Y1) * scale, {glyph->U0, glyph->V0},
                              {glyph->U1, glyph->V1}, colour);
        }
        pen.x += glyph->AdvanceX * scale;
    }
}

void Painter::chevron(Point centre, Direction direction, Colour colour) const {
    constexpr float reach = 4.5F;
    Point ahead(direction == Direction::left ? -1.0F : 1.0F, 0);
    if (direction == Direction::down) ahead = {0, 1};
    const Point aside(ahead.y * reach, ahead.x * reach);
    const Point back = centre - ahead * (reach / 2);
    line(std::array{back - aside, back + ahead * reach, back + aside}, colour, 1.75F);
}

void Painter::tick(Point centre, float size, Colour colour) const {
    line(std::array{centre + Point(-0.45F, 0.02F) * size, centre + Point(-0.13F, 0.33F) * size,
                    centre + Point(0.47F, -0.33F) * size},
         colour, size / 6);
}

}  // namespace ui

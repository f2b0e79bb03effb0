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

}  // namespace

Painter::Painter(ImDrawList& list, const Fonts& fonts, Rect visible, float density,
                 Drawing* drawing)
    : list_(&list), drawing_(drawing), fonts_(&fonts), visible_(visible), density_(density) {}

bool Painter::set_muted(bool muted) { return std::exchange(muted_, muted); }

float Painter::snap(float length) const { return std::round(length * density_) / density_; }

Rect Painter::snap(const Rect& rect) const {
    // The size is snapped apart from the place, so that equal rules come out equally thick.
    const float pixel = 1 / density_;
    return Rect::at({snap(rect.left), snap(rect.top)},
                    {std::max(snap(rect.width()), pixel), std::max(snap(rect.height()), pixel)});
}

void Painter::fill(const Rect& rect, Colour colour, float radius) const {
    if (!sees(rect) || rect.width() <= 0) return;
    if (drawing_ != nullptr) {
        drawing_->rectangle(rect, radius, colour);
        return;
    }
    const auto sharp = snap(rect);
    list_->AddRectFilled(sharp.corner(), {sharp.right, sharp.bottom}, colour, radius);
}

void Painter::outline(const Rect& rect, Colour colour, float radius, float thickness) const {
    if (!sees(rect) || colour == no_colour) return;
    const float width = std::max(std::floor(thickness * density_), 1.0F) / density_;
    const auto middle = snap(rect).inset(width / 2, width / 2);
    if (drawing_ != nullptr) {
        drawing_->rectangle(middle, std::max(radius - width / 2, 0.0F), colour, width);
        return;
    }
    list_->PathRect(middle.corner(), {middle.right, middle.bottom}, radius - width / 2);
    if (lines_as_pixels_ && 2 * radius >= middle.height()) {
        std::vector<Point> edge(list_->_Path.begin(), list_->_Path.end());
        edge.push_back(edge.front());
        list_->PathClear();
        line(edge, colour, width);
        return;
    }
    list_->PathStroke(colour, ImDrawFlags_Closed, width);
}

void Painter::circle_as_pixels(Point centre, float radius, Colour colour, float thickness) const {
    std::vector<Point> points;
    for (int step = 0; step <= circle_segments; ++step) {
        const float angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(step) / circle_segments;
        points.push_back(centre + Point(std::cos(angle), std::sin(angle)) * radius);
    }
    line(points, colour, thickness);
}

void Painter::disc(Point centre, float radius, Colour colour) const {
    if (drawing_ != nullptr) {
        drawing_->rectangle(Rect::around(centre, radius), radius, colour);
    } else if (lines_as_pixels_) {
        line(std::array{centre, centre}, colour, 2 * radius);
    } else if (sees(Rect::around(centre, radius))) {
        list_->AddCircleFilled(centre, radius, colour, circle_segments);
    }
}

void Painter::ring(Point centre, float radius, Colour colour, float thickness) const {
    if (drawing_ != nullptr) {
        // ImGui draws a ring half a pixel inside its radius.
        drawing_->rectangle(Rect::around(centre, radius - 0.5F), radius, colour, thickness);
    } else if (lines_as_pixels_) {
        circle_as_pixels(centre, radius - 0.5F, colour, thickness);
    } else if (sees(Rect::around(centre, radius + thickness))) {
        list_->AddCircle(centre, radius, colour, circle_segments, thickness);
    }
}

void Painter::line(std::span<const Point> points, Colour colour, float thickness) const {
    if (points.size() < 2 || !sees(Rect::bounding(points).inset(-thickness, -thickness))) return;
    if (drawing_ != nullptr) {
        drawing_->path(points, colour, thickness);
        return;
    }
    if (lines_as_pixels_) {
        add_line_as_pixels(*list_, points, colour, thickness, density_);
        return;
    }
    list_->AddPolyline(points.data(), static_cast<int>(points.size()), colour, 0, thickness);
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

void Painter::polygon(std::span<const Point> points, Colour colour) const {
    if (points.size() < 3 || !sees(Rect::bounding(points))) return;
    if (drawing_ != nullptr) {
        drawing_->path(points, colour);
        return;
    }
    list_->AddConvexPolyFilled(points.data(), static_cast<int>(points.size()), colour);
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
        list_->AddQuadFilled(upper[index - 1], upper[index], lower[index], lower[index - 1],
                             colour);
    }
    list_->Flags = flags;
}

void Painter::glyphs(Point start, Font font, std::string_view text, Colour colour) const {
    if (!sees({visible_.left, start.y - font.size, visible_.right, start.y + font.size})) return;
    for_each_run(font, text, [&](Font run_font, std::string_view run) {
        if (drawing_ != nullptr) {
            drawing_->text(start, fonts_->width(run_font, run), run_font, run, colour);
        } else if (run_font.is_system()) {
            fonts_->system().draw(*list_, run_font, run,
                                  {{snap(start.x), snap(start.y)}, density_, colour, visible_});
        } else {
            own_glyphs(start, font, run, colour);
        }
        if (run.size() != text.size()) start.x += fonts_->width(run_font, run);
    });
}

void Painter::own_glyphs(Point start, Font font, std::string_view text, Colour colour) const {
    const auto [baked, scale] = fonts_->bake(font, density_);
    // ImDrawList::AddText would cut the origin to a whole pixel, and so space words unevenly.
    Point pen(start.x, snap(start.y) - std::round(baked->Ascent) * scale);
    while (!text.empty()) {
        const auto* glyph = baked->FindGlyph(base::take_character(text));
        if (glyph->Visible) {
            const Point origin(fonts_->oversampled() ? pen.x : snap(pen.x), pen.y);
            auto from = origin + Point(glyph->X0, glyph->Y0) * scale;
            auto to = origin + Point(glyph->X1, glyph->Y1) * scale;
            list_->PrimReserve(6, 4);
            list_->PrimRectUV(from, to, {glyph->U0, glyph->V0}, {glyph->U1, glyph->V1}, colour);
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

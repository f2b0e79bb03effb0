#include "ui/math/math_box.hpp"

#include <algorithm>
#include <utility>

namespace ui {

void MathBox::add(const MathBox& other, Point place) {
    for (auto run : other.glyphs) {
        run.start += place;
        glyphs.push_back(std::move(run));
    }
    for (const auto& [rect, colour] : other.rules)
        rules.push_back({Rect::at(rect.corner() + place, rect.size()), colour});
    for (auto stroke : other.strokes) {
        for (auto& point : stroke.points) point += place;
        strokes.push_back(std::move(stroke));
    }
    width = std::max(width, place.x + other.width);
    ascent = std::max(ascent, other.ascent - place.y);
    descent = std::max(descent, other.descent + place.y);
}

void MathBox::tint(Colour colour) {
    const auto fill = [&](auto& marks) {
        for (auto& mark : marks) mark.tint = mark.tint == no_colour ? colour : mark.tint;
    };
    fill(glyphs);
    fill(rules);
    fill(strokes);
}

void MathBox::draw(const Painter& painter, Point origin, Colour colour) const {
    // An author's colour leans towards that of the text, so as to be legible in both themes.
    const auto ink = [&](Colour own) {
        return own == no_colour ? colour : blend(own, colour, 0.3F);
    };
    for (const auto& run : glyphs)
        painter.glyphs(origin + run.start, run.font, run.text, ink(run.tint));
    for (const auto& rule : rules)
        painter.fill(Rect::at(origin + rule.rect.corner(), rule.rect.size()), ink(rule.tint));
    for (auto stroke : strokes) {
        for (auto& point : stroke.points) point += origin;
        painter.line(stroke.points, ink(stroke.tint), stroke.thickness);
    }
}

}  // namespace ui

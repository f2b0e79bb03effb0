#include "ui/text/text_layout.hpp"

#include <cmath>

namespace ui {

void TextLayout::draw(const Painter& painter, Point corner, const TextColours& colours) const {
    constexpr float unbounded = 1e6;
    if (!painter.sees({-unbounded, corner.y, unbounded, corner.y + size.y})) return;
    for (const auto& piece : pieces) {
        const auto& span = spans[piece.span];
        const Point start = corner + piece.start;
        auto colour = span.strong ? colours.strong : colours.text;
        if (!span.link.empty() && colours.link != no_colour) {
            colour = colours.link;
            const auto faint = translucent(colour, 0.5F);
            if (!span.is_note)
                painter.fill(Rect::at({start.x, start.y + 3}, {piece.width, 1}), faint);
        }
        if (span.struck)
            painter.fill(Rect::at({start.x, start.y - std::round(0.28F * piece.font.size)},
                                  {piece.width, 1}),
                         colour);
        painter.glyphs(start, piece.font, piece.text, colour);
        piece.math.draw(painter, start, colour);
    }
}

}  // namespace ui

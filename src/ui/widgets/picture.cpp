#include "ui/widgets/picture.hpp"

#include <algorithm>
#include <cmath>

#include "ui/widgets/labels.hpp"

namespace ui {

void picture(Frame& frame, const document::Block& block) {
    constexpr float tallest = 640;
    const auto description = document::plain_text(block.text);
    if (block.picture) {
        const Point whole(static_cast<float>(block.picture->width),
                          static_cast<float>(block.picture->height));
        const float scale = std::min({1.0F, frame.width() / whole.x, tallest / whole.y});
        const Point size(std::max(std::round(whole.x * scale), 1.0F),
                         std::max(std::round(whole.y * scale), 1.0F));
        const auto strip = frame.take(size.y);
        auto& node =
            frame.add(Role::picture, {},
                      Rect::at({std::floor(strip.centre().x - size.x / 2), strip.top}, size));
        node.picture = block.picture;
        node.set("alt", description);
        frame.mark_language(node);
        if (frame.on_paper())
            frame.paper()->drawing.picture(node.rect, block.picture->file, description);
    } else {
        banner(frame, led("A picture is missing.", description), Tone::neutral);
    }
    for (const auto& words : block.children) {
        constexpr float into_the_caption = 24;
        if (frame.on_paper())
            frame.paper()->keep_together(frame.flow.y - 1, frame.flow.y + into_the_caption);
        frame.gap(8);
        paragraph(
            frame, words.text,
            {.style = type::caption, .colour = frame.colours().muted, .align = Align::centre});
    }
}

}  // namespace ui

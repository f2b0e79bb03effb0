#include "ui/plots/figure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ui {

Point figure_label_size(const Frame& frame, std::string_view text, bool strong) {
    const auto font = frame.font(type::figure.bold(strong));
    return {frame.surface().fonts.width(font, text), std::round(font.size * type::figure.leading)};
}

Figure::Figure(Frame& frame, float height, std::string description, bool draggable)
    : frame_(frame),
      node_(frame.add(Role::figure, {}, frame.take(height))),
      was_muted_(frame.painter().set_muted(false)) {
    node_.name = std::move(description);
    if (draggable) node_.set("data-draggable");
    // Forced colours hide the card behind a figure, and its colours need their ground.
    if (was_muted_) frame.painter().fill(rect(), frame.flow.ground);
}

Figure::~Figure() { frame_.painter().set_muted(was_muted_); }

std::optional<Point> Figure::pointer() const {
    if (!frame_.hovered(node_)) return std::nullopt;
    return rect().corner() + frame_.surface().pointer.place;
}

bool Figure::pressed() const { return frame_.hovered(node_) && frame_.surface().pointer.pressed; }

bool Figure::just_pressed() const {
    return frame_.hovered(node_) && frame_.surface().pointer.just_pressed;
}

Point Figure::label_size(std::string_view text, bool strong) const {
    return figure_label_size(frame_, text, strong);
}

Rect Figure::label_rect(std::string_view text, Point place, Point anchor, bool strong) const {
    const Point size = label_size(text, strong);
    return Rect::at(place - size * anchor, size);
}

void Figure::label(std::string_view text, Point place, Point anchor, Colour colour,
                   bool strong) const {
    auto box = label_rect(text, place, anchor, strong);
    auto font = frame_.font(type::figure.bold(strong));
    // One that would leave the figure slides back if it is centred, and then shrinks to fit.
    if (anchor.x == 0.5F) box = box.slid_into(rect());
    if (const float room = std::min(box.right, rect().right) - std::max(box.left, rect().left);
        room > 0 && room < box.width() - 1) {
        font.size = std::floor(2 * font.size * room / box.width()) / 2;
        box.left = std::max(box.left, rect().left);
    }
    const float baseline = frame_.surface().fonts.baseline(font, box.height());
    frame_.painter().glyphs({box.left, box.top + baseline}, font, text, colour);
}

}  // namespace ui

#include "ui/widgets/disclosure.hpp"

#include <algorithm>
#include <cmath>

#include "ui/frame/layout.hpp"

namespace ui {

namespace {

void draw_title(Frame& frame, const Node& button, const TextPointer& text, Point corner,
                bool open) {
    const auto ink = frame.hovered(button) ? frame.colours().accent : frame.colours().text;
    if (!frame.on_paper())
        frame.painter().chevron({button.rect.left + 5, corner.y + text->line_height / 2 + 1},
                                open ? Painter::Direction::down : Painter::Direction::right, ink);
    text_at(frame, text, corner, ink);
}

}  // namespace

bool disclosure(Frame& frame, const Text& title, std::string_view badge_label, bool open) {
    const float indent = frame.on_paper() ? 0 : 20;
    const Point badge_room = badge_size(frame, badge_label);
    // On a phone the badge goes under the title, which needs the whole line.
    const bool stacked = frame.width() < frame.scaled(420);
    const float beside = stacked ? 0 : badge_room.x + 12;
    const auto text = frame.lay_out(
        title, {.style = type::control.bold(), .width = frame.width() - indent - beside});
    const auto rect = frame.take(text->size.y + 24 + (stacked ? badge_room.y + 6 : 0));

    auto& header = frame.add(Role::heading, "3", rect);
    header.level = 3;
    const Inside in_header(frame, header);
    auto& node = frame.add(Role::button, {}, rect);
    node.set("aria-expanded", open ? "true" : "false");
    const Inside in_button(frame, node);

    const Point corner(rect.left + indent, rect.top + 12);
    draw_title(frame, node, text, corner, open);
    badge(frame, badge_label,
          stacked
              ? corner + Point(0, text->size.y + 4)
              : Point(rect.right - badge_room.x, std::round(rect.centre().y - badge_room.y / 2)));
    return frame.received(node, ActionKind::activate);
}

bool summary_row(Frame& frame, const Text& summary, TypeStyle style, bool open) {
    const float indent = frame.on_paper() ? 0 : 20;
    const auto text =
        frame.lay_out(summary, {.style = style.bold(), .width = frame.width() - indent});
    auto& node = frame.add(Role::button, {}, frame.take(std::max(text->size.y + 14, touch_target)));
    node.set("aria-expanded", open ? "true" : "false");
    node.set("data-summary");
    const Inside inside(frame, node);
    draw_title(frame, node, text, middle_left(node.rect, *text, indent), open);
    return frame.received(node, ActionKind::activate);
}

}  // namespace ui

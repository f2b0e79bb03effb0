#include "ui/widgets/disclosure.hpp"

#include <cmath>

#include "ui/frame/layout.hpp"

namespace ui {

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

    const auto ink = frame.hovered(node) ? frame.colours().accent : frame.colours().text;
    const Point corner(rect.left + indent, rect.top + 12);
    if (!frame.on_paper())
        frame.painter().chevron({rect.left + 5, corner.y + text->line_height / 2 + 1},
                                open ? Painter::Direction::down : Painter::Direction::right, ink);
    text_at(frame, text, corner, ink);
    badge(frame, badge_label,
          stacked
              ? corner + Point(0, text->size.y + 4)
              : Point(rect.right - badge_room.x, std::round(rect.centre().y - badge_room.y / 2)));
    return frame.received(node, ActionKind::activate);
}

}  // namespace ui

#include "ui/widgets/links.hpp"

#include <algorithm>

#include "ui/frame/layout.hpp"
#include "ui/widgets/labels.hpp"

namespace ui {
namespace {

void draw_navigation_row(Frame& frame, const NavigationRow& row) {
    constexpr float inset = 12;
    const auto& colours = frame.colours();
    const float indent = inset + (row.minor || !row.number.empty() ? frame.scaled(18) : 0);
    const auto style = (row.minor ? type::compact : type::control).bold(row.current);
    const auto detail = frame.lay_out(plain(row.detail), {.style = type::caption});
    const float trailing = inset + (row.minor ? 16 : detail->size.x);
    const auto lay_out_label = [&](TypeStyle look) {
        return frame.lay_out(row.is_authored ? authored(row.label) : plain(row.label),
                             {.style = look, .width = frame.width() - indent - trailing});
    };
    const auto label = lay_out_label(style);
    // A section has room for its bold lines, or the rows under it would jump as the page scrolls.
    const float lines_height = (row.minor ? lay_out_label(style.bold()) : label)->size.y;
    // Sections sit closer together only where there is a mouse to aim with.
    const float least = row.minor && !frame.viewport().coarse_pointer ? 32 : touch_target;

    const auto rect = frame.take(std::max(least, lines_height + 10));
    auto& node = frame.add(Role::link, row.address, rect);
    node.set("href", row.address);
    if (row.current) node.set("aria-current", row.minor ? "location" : "page");
    if (row.done) node.name = row.label + ", read";

    const bool filled = row.current && !row.minor;
    if (filled || frame.hovered(node)) {
        frame.painter().fill(
            rect, filled ? colours.accent_tint : blend(frame.flow.ground, colours.divider, 0.6F),
            control_radius);
    }
    auto ink = row.minor && !row.current ? colours.muted : colours.text;
    if (filled) ink = colours.accent;

    const Inside inside(frame, node);
    if (!row.number.empty()) {
        const auto number = frame.lay_out(plain(row.number), {.style = style});
        text_at(frame, number, {rect.left + inset, middle_left(rect, *label).y}, ink);
    }
    text_at(frame, label, middle_left(rect, *label, indent), ink);
    if (!row.detail.empty()) {
        text_at(frame, detail, middle_left(rect, *detail, rect.width() - inset - detail->size.x),
                colours.muted);
    }
    if (row.done)
        frame.painter().tick({rect.right - inset - 6, rect.centre().y}, 11, colours.accent);
}

}  // namespace

void link_card(Frame& frame, const LinkCard& card) {
    const auto& colours = frame.colours();
    const Group link(frame, Role::link, card.address);
    link.node().set("href", card.address);
    auto style = card_style(frame);
    style.padding.y = 14;
    if (card.featured) style.fill = style.border = colours.accent_tint;
    if (frame.hovered(link.node())) style.border = colours.accent;
    const Box box(frame, style);

    const auto line = [&](const std::string& words, TypeStyle type, Colour colour,
                          bool is_authored) {
        if (words.empty()) return;
        frame.gap(2);
        paragraph(frame, is_authored ? authored(words) : plain(words),
                  {.style = type, .colour = colour, .align = card.align, .role = Role::text});
    };
    line(card.overline, type::caption.bold(), colours.accent, false);
    line(card.title, type::subheading, colours.text, card.is_authored);
    line(card.detail, type::control, colours.muted, card.is_authored);
}

Rect navigation_row(Frame& frame, const NavigationRow& row) {
    const float top = frame.top();
    frame.part(row.address, row.inputs(), [&] { draw_navigation_row(frame, row); });
    return {frame.flow.left, top, frame.flow.right, frame.flow.y};
}

}  // namespace ui

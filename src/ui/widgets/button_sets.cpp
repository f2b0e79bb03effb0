#include "ui/widgets/button_sets.hpp"

#include <algorithm>
#include <cmath>

#include "ui/frame/layout.hpp"
#include "ui/widgets/labels.hpp"

namespace ui {
namespace {

constexpr float set_spacing = 6;

/// The width at which `count` buttons fill one line or, halved until they fit, several.
float shared_width(const Frame& frame, std::size_t count, float least) {
    const auto width_for = [&] {
        return std::floor((frame.width() + set_spacing) / static_cast<float>(count) - set_spacing);
    };
    while (count > 1 && width_for() < least) count = (count + 1) / 2;
    return width_for();
}

void centred_text(Frame& frame, Node& node, std::string_view label, TypeStyle style,
                  Colour colour) {
    const auto text = frame.lay_out(plain(std::string(label)), {.style = style});
    show_text(frame, node, text,
              middle_left(node.rect, *text, (node.rect.width() - text->size.x) / 2), colour);
}

}  // namespace

void keypad(Frame& frame, std::span<const KeypadKey> keys, const Node& field) {
    if (frame.on_paper()) return;
    const Group group(frame, Role::group, "keypad", "Extra keys");
    const float width = shared_width(frame, keys.size(), touch_target);
    const Row row(frame, set_spacing);
    for (const auto& key : keys) {
        auto& node = frame.add(Role::button, key.name, frame.place({width, touch_target}));
        node.name = key.name;
        node.set("data-types", std::string(key.types));
        node.set("data-into", std::to_string(field.id));
        // A keyboard has these signs already.
        node.set("tabindex", "-1");
        frame.painter().fill(node.rect, frame.colours().well, control_radius);
        centred_text(frame, node, key.label, type::card_title.bold(false), no_colour);
    }
}

std::optional<std::size_t> tile_buttons(Frame& frame, std::span<const Tile> tiles) {
    if (frame.on_paper()) return std::nullopt;
    constexpr float padding = 9;
    const auto& colours = frame.colours();
    const float width = shared_width(frame, tiles.size(), frame.scaled(125));
    const auto lines_of = [&](const Tile& tile) {
        std::vector lines{
            frame.lay_out(plain(tile.label), {.style = type::control.bold(), .width = width})};
        for (const auto& detail : tile.details)
            lines.push_back(
                frame.lay_out(plain(detail), {.style = type::caption, .width = width - padding}));
        return lines;
    };
    float height = 0;
    for (const auto& tile : tiles) {
        float own = 2 * padding;
        for (const auto& line : lines_of(tile)) own += line->size.y;
        height = std::max(height, own);
    }

    const Row row(frame, set_spacing);
    std::optional<std::size_t> pressed;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const auto& node =
            frame.add(Role::button, tiles[index].label, frame.place({width, height}));
        if (frame.received(node, ActionKind::activate)) pressed = index;
        const bool hot = frame.hovered(node);
        frame.painter().fill(node.rect, hot ? colours.accent_tint : colours.card, control_radius);
        frame.painter().outline(node.rect, hot ? colours.accent : control_border(colours),
                                control_radius);
        const Inside inside(frame, node);
        float y = node.rect.top + padding;
        for (const auto& line : lines_of(tiles[index])) {
            text_at(frame, line, {node.rect.centre().x - line->size.x / 2, y},
                    y == node.rect.top + padding ? colours.text : colours.muted);
            y += line->size.y;
        }
    }
    return pressed;
}

bool step_button(Frame& frame, const std::string& number, const StepState& state) {
    if (frame.on_paper()) return false;
    const auto& colours = frame.colours();
    auto& node = frame.add(Role::button, number, frame.place({touch_target, touch_target}));
    node.name = state.name;
    if (state.current) node.set("aria-current", "step");
    const auto& painter = frame.painter();
    if (state.done) {
        painter.fill(node.rect, colours.accent_tint, control_radius);
        painter.tick({node.rect.right - 9, node.rect.top + 9}, 8, colours.accent);
    }
    painter.outline(node.rect,
                    state.current || frame.hovered(node) ? colours.accent : control_border(colours),
                    control_radius, state.current ? 2 : 1);
    centred_text(frame, node, number, type::control.bold(state.current), no_colour);
    return frame.received(node, ActionKind::activate);
}

}  // namespace ui

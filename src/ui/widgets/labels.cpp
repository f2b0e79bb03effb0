#include "ui/widgets/labels.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/decimal.hpp"
#include "ui/frame/layout.hpp"

namespace ui {
namespace {

constexpr Point badge_padding{11, 2};

TextPointer badge_text(Frame& frame, std::string_view text) {
    return frame.lay_out(plain(std::string(text)), {.style = type::figure.bold()});
}

}  // namespace

Text plain(std::string text) { return {{.text = std::move(text)}}; }

Text authored(std::string text) { return {{.text = std::move(text), .line = 1}}; }

Text led(std::string opening, std::string rest) {
    return {{.text = std::move(opening), .strong = true}, {.text = " " + std::move(rest)}};
}

void show_text(Frame& frame, Node& node, const TextPointer& layout, Point corner, Colour colour,
               Colour strong_colour) {
    if (colour == no_colour) colour = frame.colours().text;
    layout->draw(frame.painter(), corner,
                 {.text = colour,
                  .strong = strong_colour == no_colour ? colour : strong_colour,
                  .link = frame.on_paper() ? no_colour : frame.colours().accent});
    if (std::ranges::any_of(layout->spans, &document::Span::line)) frame.mark_language(node);
    node.text = layout;
    node.text_corner = corner;
}

Node& text_at(Frame& frame, const TextPointer& layout, Point corner, Colour colour, Role role) {
    auto& node = frame.add(role, {}, Rect::at(corner, layout->size));
    show_text(frame, node, layout, corner, colour);
    return node;
}

Point middle_left(const Rect& rect, const TextLayout& layout, float inset) {
    return {rect.left + inset, rect.top + std::round((rect.height() - layout.size.y) / 2)};
}

Node& paragraph(Frame& frame, const Text& text, const LabelOptions& options) {
    const auto layout = frame.lay_out(text, {.style = options.style, .align = options.align});
    auto& node = frame.add(options.role, options.key, frame.take(layout->size.y));
    show_text(frame, node, layout, node.rect.corner(), options.colour, options.strong_colour);
    return node;
}

Node& caption(Frame& frame, std::string text) {
    return paragraph(frame, plain(std::move(text)),
                     {.style = type::caption, .colour = frame.colours().muted});
}

Node& heading(Frame& frame, int level, const Text& text, TypeStyle style, Colour colour) {
    const auto key = std::to_string(level);
    auto& node = paragraph(frame, text,
                           {.style = style, .colour = colour, .role = Role::heading, .key = key});
    node.level = level;
    return node;
}

Point badge_size(Frame& frame, std::string_view text) {
    return badge_text(frame, text)->size + badge_padding * 2 + Point(0, 2);
}

void badge(Frame& frame, std::string_view text, Point corner) {
    const auto rect = Rect::at(corner, badge_size(frame, text));
    const auto layout = badge_text(frame, text);
    frame.painter().fill(rect, frame.colours().accent_tint, rect.height() / 2);
    text_at(frame, layout, middle_left(rect, *layout, badge_padding.x), frame.colours().accent);
}

TextPointer result_label(Frame& frame, const std::string& name, float width) {
    return frame.lay_out(plain(name), {.style = type::caption, .width = width});
}

void result(Frame& frame, const std::string& name, std::string value, float width,
            float label_room) {
    const auto label = result_label(frame, name, width);
    label_room = std::max(label_room, label->size.y);
    const auto number =
        frame.lay_out(plain(std::move(value)), {.style = type::result, .width = width});
    const auto rect = frame.place({width, label_room + number->size.y + 4});
    if (auto* paper = frame.paper()) paper->keep_block(rect);
    text_at(frame, label, {rect.left, rect.top + label_room - label->size.y}, frame.colours().muted)
        .set("aria-hidden", "true");

    const Rect lower{rect.left, rect.top + label_room, rect.right, rect.bottom};
    auto& node = frame.add(Role::output, name, lower);
    node.name = name;
    node.set("data-silent");
    node.set("data-says-name");
    show_text(frame, node, number, lower.corner(), frame.colours().text);
}

void printed_setting(Frame& frame, std::string name, std::string value) {
    constexpr float between = 12;
    const auto setting = frame.lay_out(plain(std::move(value)),
                                       {.style = type::control.bold(), .width = frame.width() / 2});
    const auto label =
        frame.lay_out(plain(std::move(name)),
                      {.style = type::control, .width = frame.width() - setting->size.x - between});
    const auto rect = frame.take(std::max(label->size.y, setting->size.y) + 4);
    text_at(frame, label, rect.corner(), no_colour);
    text_at(frame, setting, {rect.right - setting->size.x, rect.top}, no_colour);
    frame.painter().fill({rect.left, rect.bottom - 1, rect.right, rect.bottom},
                         frame.colours().divider);
}

Node& banner(Frame& frame, const Text& text, Tone tone, std::string name) {
    const auto& colours = frame.colours();
    auto fill = tone == Tone::good ? colours.accent_tint : colours.well;
    if (tone == Tone::warning) fill = colours.second_tint;
    const Box box(frame, {.fill = fill, .padding = {16, 12}, .radius = 8});
    auto& node = paragraph(frame, text,
                           {.strong_colour = tone == Tone::warning ? colours.second : no_colour,
                            .role = name.empty() ? Role::paragraph : Role::output,
                            .key = name});
    node.name = std::move(name);
    return node;
}

void link_notice(Frame& frame, std::string words) {
    banner(frame, led("Check the link.", std::move(words)), Tone::warning).set("role", "alert");
    frame.gap(16);
}

void progress_bar(Frame& frame, std::string name, double done, double total) {
    constexpr float thickness = 8;
    auto& node = frame.add(Role::progress, name, frame.take(thickness));
    node.name = std::move(name);
    node.set("aria-valuenow", base::to_plain(done));
    node.set("aria-valuemax", base::to_plain(total));

    auto bar = node.rect;
    frame.painter().fill(bar, frame.colours().divider, thickness / 2);
    if (done <= 0 || total <= 0) return;
    bar.right = bar.left + std::max(bar.width() * static_cast<float>(done / total), thickness);
    frame.painter().fill(bar, frame.colours().accent, thickness / 2);
    // With forced colours the browser fills this.
    const Inside inside(frame, node);
    frame.add(Role::plain, {}, bar);
}

}  // namespace ui

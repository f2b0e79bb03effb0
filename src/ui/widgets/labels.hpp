// Text that is only read: headings, paragraphs, badges, results and banners.
#pragma once

#include <string>
#include <string_view>

#include "ui/frame/frame.hpp"

namespace ui {

using document::Text;

Text plain(std::string text);

/// The same in the language of the course.
Text authored(std::string text);

/// A strong opening and then the rest, as in a verdict.
Text led(std::string opening, std::string rest);

struct LabelOptions {
    TypeStyle style = type::control;
    Colour colour = no_colour;  ///< unset: the text colour
    Colour strong_colour = no_colour;
    Align align = Align::left;
    Role role = Role::paragraph;
    std::string_view key;
};

/// Draws a layout at `corner` and makes it the text of `node`.
void show_text(Frame& frame, Node& node, const TextPointer& layout, Point corner, Colour colour,
               Colour strong_colour = no_colour);

/// A piece of text that is part of a larger widget, at a place which that widget chose.
Node& text_at(Frame& frame, const TextPointer& layout, Point corner, Colour colour,
              Role role = Role::text);

/// Where a layout starts if it is to sit halfway down `rect`, `inset` from its left.
Point middle_left(const Rect& rect, const TextLayout& layout, float inset = 0);

Node& paragraph(Frame& frame, const Text& text, const LabelOptions& options = {});
Node& caption(Frame& frame, std::string text);
Node& heading(Frame& frame, int level, const Text& text, TypeStyle style,
              Colour colour = no_colour);

Point badge_size(Frame& frame, std::string_view text);
void badge(Frame& frame, std::string_view text, Point corner);

/// A named number in large type. It goes beside others inside a Row, level with them if each has
/// the `label_room` that the tallest `result_label` needs.
void result(Frame& frame, const std::string& name, std::string value, float width,
            float label_room = 0);
TextPointer result_label(Frame& frame, const std::string& name, float width);

/// What a control is called and what it is set to, as paper shows it.
void printed_setting(Frame& frame, std::string name, std::string value);

enum class Tone : std::uint8_t { good, warning, neutral };

/// A tinted sentence. With a name it is an output, which screen readers announce when it changes.
Node& banner(Frame& frame, const Text& text, Tone tone, std::string name = {});

/// Says what is wrong with the link that opened the page.
void link_notice(Frame& frame, std::string words);

void progress_bar(Frame& frame, std::string name, double done, double total);

}  // namespace ui

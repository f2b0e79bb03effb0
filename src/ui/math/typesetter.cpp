#include "ui/math/typesetter.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "document/characters.hpp"
#include "ui/math/math_shapes.hpp"
#include "ui/math/math_table.hpp"

namespace ui {
namespace {

using document::Limits;
using document::Math;
using document::MathFace;
using document::MathKind;
using document::MathSize;

// Proportions, in ems.
constexpr float glyph_ascent = 0.72F;
constexpr float glyph_descent = 0.2F;
constexpr float script_scale = 0.72F;

/// Without its scripts, or braces that only hold it.
const Math& head_of(const Math& math) {
    const auto* head = &math;
    while (head->kind == MathKind::scripts ||
           (head->kind == MathKind::row && head->parts.size() == 1))
        head = head->parts.data();
    return *head;
}

bool is_operator(const Math& math) {
    return math.kind == MathKind::function || math.kind == MathKind::large;
}

bool is_integral(const Math& math) { return math.text >= "∫" && math.text <= "∮"; }

bool is_term(const Math& math) {
    using enum MathKind;
    if (math.kind == sign || math.kind == bracket)
        return std::string_view(")]}!%").contains(math.text);
    return math.kind != binary && math.kind != relation && math.kind != space && !math.empty();
}

/// The text fonts lack these, and the mathematical one has their italics under other codes.
std::string as_drawn(const Math& math) {
    constexpr std::u32string_view upright = U"ϵϑϕϱϖ";
    constexpr std::u32string_view italic = U"𝜖𝜗𝜙𝜚𝜛";
    const auto place = math.face == MathFace::italic ? upright.find(base::decode(math.text))
                                                     : std::u32string_view::npos;
    return place < upright.size() && !math.text.empty() ? base::encode(italic.substr(place, 1))
                                                        : math.text;
}

}  // namespace

Typesetter Typesetter::smaller(float scale, bool in_script) const {
    auto style = style_;
    style.size = std::max(std::round(em(scale) * 2) / 2, std::min(smallest_size, style.size));
    style.displayed = false;
    return {fonts_, style, in_script_ || in_script};
}

float Typesetter::gap_before(std::span<const Math> parts, std::size_t index) const {
    if (index == 0) return 0;
    const auto& before = head_of(parts[index - 1]);
    const auto& next = head_of(parts[index]);
    // The two signs of := are one.
    if (before.text == ":" && next.kind == MathKind::relation) return in_script_ ? 0 : em(-0.26F);
    if (before.kind == MathKind::relation && next.kind == MathKind::relation)
        return in_script_ ? 0 : em(-0.5F);
    const auto stands_apart = [&](std::size_t at) {
        const auto& part = parts[at];
        if (part.kind != MathKind::sign || (part.text != ":" && part.text != "*") || at == 0 ||
            at + 1 == parts.size())
            return false;
        return part.text == "*" || parts[at - 1].kind != MathKind::number ||
               parts[at + 1].kind != MathKind::number;
    };
    if (stands_apart(index - 1) || stands_apart(index)) return in_script_ ? 0 : em(0.2F);
    const bool opens = next.text == "(" || next.text == "[" ||
                       (next.kind == MathKind::fenced && before.kind == MathKind::function);
    const bool is_beside_operator = is_operator(before) ? !opens && next.kind != MathKind::relation
                                                        : is_operator(next) && is_term(before);
    return is_beside_operator ? em(0.17F) : 0;
}

MathBox Typesetter::row(std::span<const Math> parts) const {
    MathBox box{.ascent = em(glyph_ascent), .descent = em(glyph_descent), .parts = parts.size()};
    std::vector<MathBox> boxes;
    for (const auto& part : parts) {
        const auto& made = boxes.emplace_back(lay_out(part));
        box.ascent = std::max(box.ascent, made.ascent);
        box.descent = std::max(box.descent, made.descent);
    }
    const float ascent = box.ascent + em(0.05F);
    const float descent = box.descent + em(0.02F);
    float x = 0;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto& part = parts[index];
        if (part.kind == MathKind::bracket && part.size == 0) {
            boxes[index] = bracket_shape(part.text, em(1), ascent, descent);
            if (part.colour != 0) boxes[index].tint(rgb(part.colour));
        }
        x = std::max(x + gap_before(parts, index), 0.0F);
        box.add(boxes[index], {x, 0});
        x += boxes[index].width;
    }
    return box;
}

MathBox Typesetter::lay_out(const Math& math) const {
    auto style = style_;
    if (math.style != MathSize::unset) style.displayed = math.style == MathSize::display;
    auto box =
        (math.style == MathSize::script && !in_script_ ? smaller(script_scale, true)
                                                       : Typesetter(fonts_, style, in_script_))
            .in_own_style(math);
    if (math.colour != 0) box.tint(rgb(math.colour));
    return box;
}

MathBox Typesetter::in_own_style(const Math& math) const {
    switch (math.kind) {
        case MathKind::row:
        case MathKind::fenced: return row(math.parts);
        case MathKind::binary: return token(math, in_script_ ? 0.05F : 0.22F);
        case MathKind::relation: return token(math, in_script_ ? 0.05F : 0.28F);
        case MathKind::space: return {.width = em(math.size)};
        case MathKind::large: return large(math);
        case MathKind::bracket:
            return bracket_shape(math.text, em(1), em(math.size / 2 + axis_height),
                                 em(math.size / 2 - axis_height));
        case MathKind::fraction:
        case MathKind::stack: return fraction(math);
        case MathKind::root: return root(math);
        case MathKind::scripts: return scripts(math);
        case MathKind::over:
        case MathKind::under: return accented(math);
        case MathKind::table:
            return lay_out_table(math, em(1), in_script_,
                                 [this](const Math& cell) { return lay_out(cell); });
        case MathKind::boxed:
        case MathKind::cancelled:
        case MathKind::phantom:
        case MathKind::tag: return marked(math);
        default: return token(math, 0);
    }
}

Face Typesetter::face_of(const Math& math) const {
    auto rest = std::string_view(math.text);
    const char32_t first = rest.empty() ? U' ' : base::take_character(rest);
    const bool is_special =
        (!document::fonts_have(first) || first == U'′') && math.kind != MathKind::word;
    if (is_special && fonts_.has_glyph(Face::math, first)) return Face::math;
    if (math.face == MathFace::mono) return Face::mono;
    const bool serif = style_.family == Family::serif && math.face != MathFace::sans;
    if (math.face == MathFace::italic) return serif ? Face::serif_italic : Face::sans_italic;
    if (math.bold || style_.strong) return serif ? Face::serif_strong : Face::sans_strong;
    return serif ? Face::serif : Face::sans;
}

MathBox Typesetter::token(const Math& math, float margin) const {
    auto text = as_drawn(math);
    // The text font's asterisk is raised already, as a prime is.
    if (text == "*" && !in_script_) text = "∗";
    const float drop =
        in_script_ && (text == "*" || text == "′") ? em(text == "*" ? 0.3F : 0.36F) : 0;
    const Font font{
        face_of({.kind = math.kind, .text = text, .bold = math.bold, .face = math.face}),
        style_.size};
    float after = margin;
    if (math.face == MathFace::italic) after = 0.04F;  // italics lean into what follows
    // The ends of these reach past their own room.
    if (math.face == MathFace::italic && std::string_view("fjy").contains(text) && !in_script_)
        margin = 0.07F;
    if (math.face == MathFace::italic && text == "f") after = 0.12F;
    if ((text == "," || text == ";") && !in_script_) after = 0.2F;
    // Chinese, Arabic and stacked accents reach further than our own letters.
    const float extra = font.face == Face::math || is_all_own(text) ? 0 : 0.18F;
    MathBox box{.width = fonts_.width(font, text) + em(margin + after),
                .ascent = em(glyph_ascent + extra),
                .descent = em(glyph_descent + extra),
                .glyphs = {{{em(margin), drop}, font, text}}};
    // Without a bold italic face, a letter is struck twice.
    if (math.bold && (math.face == MathFace::italic || font.face == Face::math)) {
        box.glyphs.push_back({{em(margin + 0.035F), drop}, font, text});
        box.width += em(0.035F);
    }
    return box;
}

MathBox Typesetter::large(const Math& math) const {
    const float scale = (style_.displayed ? 1.5F : 1.0F) * (is_integral(math) ? 1.3F : 1);
    const Font font{Face::math, std::round(em(scale))};
    // The font has them centred on its own axis.
    constexpr float font_axis = 0.258F;
    const float reach = font.size * (is_integral(math) ? 0.48F : 0.5F);
    return {.width = fonts_.width(font, math.text),
            .ascent = em(axis_height) + reach,
            .descent = reach - em(axis_height),
            .glyphs = {{{0, font.size * font_axis - em(axis_height)}, font, math.text}}};
}

MathBox Typesetter::fraction(const Math& math) const {
    const auto inner = smaller(style_.displayed ? 1 : 0.85F, false);
    const auto above = inner.lay_out(math.parts[0]);
    const auto below = inner.lay_out(math.parts[1]);
    const bool has_bar = math.kind == MathKind::fraction;
    const float clearance = em(style_.displayed ? 0.2F : 0.12F) * (has_bar ? 1 : 0.3F);
    const float bar = -em(axis_height);
    const float width = std::max(above.width, below.width) + em(has_bar ? 0.45F : 0.1F);

    MathBox box{.width = width};
    box.add(above, {(width - above.width) / 2, bar - clearance - above.descent});
    box.add(below, {(width - below.width) / 2, bar + clearance + below.ascent + em(0.05F)});
    if (has_bar) box.rules.push_back({{em(0.1F), bar, width - em(0.1F), bar + em(rule_thickness)}});
    return box;
}

MathBox Typesetter::root(const Math& math) const {
    const auto inside = lay_out(math.parts[0]);
    const float top = -inside.ascent - em(0.14F);
    const float hook = inside.descent - em(0.5F);
    const float sign = em(0.62F);
    MathBox box{.ascent = -top + em(rule_thickness)};
    box.add(inside, {sign + em(0.08F), 0});
    box.width += em(0.1F);
    box.strokes.push_back(
        {{{em(0.04F), hook + em(0.07F)}, {em(0.17F), hook}, {em(0.36F), inside.descent}},
         em(rule_thickness * 1.3F)});
    box.strokes.push_back(
        {{{em(0.36F), inside.descent}, {sign, top}, {box.width, top}}, em(rule_thickness)});
    if (math.parts.size() == 1) return box;

    const auto index = smaller(0.55F, true).lay_out(math.parts[1]);
    MathBox whole;
    whole.add(index, {em(0.08F), hook - em(0.14F)});
    whole.add(box, {std::max(index.width - em(0.3F), 0.0F), 0});
    return whole;
}

MathBox Typesetter::scripts(const Math& math) const {
    const auto& head = math.parts[0].kind == MathKind::row ? head_of(math.parts[0]) : math.parts[0];
    auto base = lay_out(math.parts[0]);
    const auto inner = smaller(script_scale, true);
    const auto low = math.parts[1].empty() ? MathBox{} : inner.lay_out(math.parts[1]);
    const auto high = math.parts[2].empty() ? MathBox{} : inner.lay_out(math.parts[2]);

    if (head.kind == MathKind::relation && head.size > 0) {
        const float length = std::max({low.width, high.width, em(0.5F)}) + em(0.6F);
        base = {.width = length + em(0.56F)};
        base.add(accent_shape(head.text, em(1.3F), length), {em(0.28F), em(0.13F - axis_height)});
    }

    MathBox box;
    if (head.limits == Limits::stacked ||
        (head.limits == Limits::stacked_in_display && style_.displayed)) {
        const float width = std::max({base.width, low.width, high.width});
        // An equals sign or an arrow is far lower than its box.
        const float ascent = head.kind == MathKind::relation ? em(0.48F) : base.ascent + em(0.05F);
        const float descent = base.descent + (head.kind == MathKind::large ? em(0.1F) : 0);
        box.add(base, {(width - base.width) / 2, 0});
        if (low.width > 0) box.add(low, {(width - low.width) / 2, descent + low.ascent});
        if (high.width > 0) box.add(high, {(width - high.width) / 2, -ascent - high.descent});
        return box;
    }
    box.add(base, {0, 0});
    const float x = base.width + em(0.02F);
    // An integral sign leans, which leaves room at its foot.
    const float tuck = is_integral(head) ? em(style_.displayed ? 0.3F : 0.2F) : 0;
    if (low.width > 0)
        box.add(low, {x - tuck, std::max(base.descent + em(high.width > 0 ? 0.1F : 0.02F),
                                         low.ascent - em(0.4F))});
    const float raise = std::max(base.ascent - em(0.34F), high.descent + em(0.2F));
    if (high.width > 0) box.add(high, {x, -raise});
    return box;
}

MathBox Typesetter::accented(const Math& math) const {
    const auto& letter = head_of(math.parts[0]);
    auto box = lay_out(math.parts[0]);
    const bool is_letter =
        letter.kind == MathKind::variable && math.parts[0].kind != MathKind::scripts;
    const bool is_dots = math.text == "˙" || math.text == "¨";
    const auto shape =
        is_dots ? token({.kind = MathKind::sign, .text = math.text == "˙" ? "." : ".."}, 0)
                : accent_shape(
                      math.text, em(1),
                      math.size > 0 ? em(math.size) : std::max(box.width - em(0.06F), em(0.3F)));
    const float left = (box.width - shape.width) / 2;
    if (math.kind == MathKind::under) {
        box.add(shape, {left, box.descent + shape.ascent + em(0.02F)});
        box.descent += em(0.06F);
        return box;
    }
    const bool is_short =
        is_letter && std::string_view("acegmnopqrsuvwxyzαγεϵηικμνοπρστυφχωı").contains(letter.text);
    const float bottom = is_short ? em(0.6F) : box.ascent + em(0.08F);
    const float lean =
        is_letter && letter.face == MathFace::italic ? em(is_short ? 0.04F : 0.09F) : 0;
    const auto width = box.width;
    const auto ascent = box.ascent;
    box.add(shape, {left + lean, -bottom});
    box.width = width;
    box.ascent = std::max(ascent, bottom + (is_dots ? em(0.14F) : shape.ascent));
    return box;
}

MathBox Typesetter::marked(const Math& math) const {
    MathBox box;
    if (math.kind == MathKind::tag) {
        box.add(token({.kind = MathKind::word, .text = math.text}, 0), {em(1.2F), 0});
        return box;
    }
    auto inside = lay_out(math.parts[0]);
    if (math.kind == MathKind::phantom) {
        const bool is_flat = math.text == "h";
        return {math.text == "v" ? 0 : inside.width, is_flat ? 0 : inside.ascent,
                is_flat ? 0 : inside.descent};
    }
    const float thickness = em(rule_thickness);
    if (math.kind == MathKind::cancelled) {
        inside.strokes.push_back(
            {{{0, inside.descent}, {inside.width, -inside.ascent}}, thickness});
        return inside;
    }
    const float padding = em(0.25F);
    const Rect edge{em(0.05F), -inside.ascent - padding, inside.width + 2 * padding + em(0.05F),
                    inside.descent + padding};
    box = {edge.right + em(0.1F), -edge.top, edge.bottom + thickness};
    box.add(inside, {edge.left + padding, 0});
    for (const float y : {edge.top, edge.bottom})
        box.rules.push_back({{edge.left, y, edge.right + thickness, y + thickness}});
    for (const float x : {edge.left, edge.right})
        box.rules.push_back({{x, edge.top, x + thickness, edge.bottom}});
    return box;
}

}  // namespace ui

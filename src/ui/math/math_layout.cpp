#include "ui/math/math_layout.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace ui {
namespace {

using document::Math;
using document::MathKind;

// Proportions, in ems.
constexpr float glyph_ascent = 0.72F;
constexpr float glyph_descent = 0.2F;
constexpr float axis_height = 0.3F;  // of a fraction bar, level with the middle of + and =
constexpr float rule_thickness = 0.055F;
constexpr float script_scale = 0.72F;
constexpr float smallest_size = 10;  // pixels

class Typesetter {
public:
    Typesetter(const Fonts& fonts, MathStyle style, bool in_script = false)
        : fonts_(fonts), style_(style), in_script_(in_script) {}

    [[nodiscard]] MathBox row(std::span<const Math> parts) const {
        MathBox box{
            .ascent = em(glyph_ascent), .descent = em(glyph_descent), .parts = parts.size()};
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const auto& part = parts[index];
            box.add(lay_out(part), {box.width, 0});
            const auto& head = part.kind == MathKind::scripts ? part.parts[0] : part;
            const bool opens_bracket = index + 1 < parts.size() && parts[index + 1].text == "(";
            const bool is_operator = head.kind == MathKind::function || head.kind == MathKind::sum;
            if (is_operator && !opens_bracket && index + 1 < parts.size()) box.width += em(0.17F);
        }
        return box;
    }

private:
    [[nodiscard]] float em(float share) const { return share * style_.size; }

    [[nodiscard]] Typesetter smaller(float scale, bool in_script) const {
        auto style = style_;
        style.size = std::max(std::round(em(scale) * 2) / 2, std::min(smallest_size, style.size));
        style.displayed = false;
        return {fonts_, style, in_script_ || in_script};
    }

    [[nodiscard]] MathBox lay_out(const Math& math) const {
        switch (math.kind) {
            case MathKind::row: return row(math.parts);
            case MathKind::binary: return token(math, in_script_ ? 0.05F : 0.22F);
            case MathKind::relation: return token(math, in_script_ ? 0.05F : 0.28F);
            case MathKind::space: return {.width = em(space_width(math.text))};
            case MathKind::sum: return sum(math);
            case MathKind::fraction: return fraction(math);
            case MathKind::root: return root(math);
            case MathKind::scripts: return scripts(math);
            case MathKind::fenced: return fenced(math);
            default: return token(math, 0);
        }
    }

    static float space_width(std::string_view command) {
        if (command == "quad") return 1;
        return command == "," ? 0.17F : 0.28F;
    }

    [[nodiscard]] Face face_of(const Math& math) const {
        const bool serif = style_.family == Family::serif;
        if (math.kind == MathKind::variable) return serif ? Face::serif_italic : Face::sans_italic;
        if (math.bold || style_.strong) return serif ? Face::serif_strong : Face::sans_strong;
        return serif ? Face::serif : Face::sans;
    }

    [[nodiscard]] MathBox token(const Math& math, float margin) const {
        const Font font{face_of(math), style_.size};
        float after = margin;
        if (math.kind == MathKind::variable) after = 0.04F;  // italics lean into what follows
        if (math.text == ",") after = 0.2F;
        // The font's asterisk is already raised, and a script would raise it again.
        const float drop = in_script_ && math.text == "*" ? em(0.3F) : 0;
        // Chinese, Arabic and stacked accents reach further than our own letters.
        const float extra = is_all_own(math.text) ? 0 : 0.18F;
        return {.width = fonts_.width(font, math.text) + em(margin + after),
                .ascent = em(glyph_ascent + extra),
                .descent = em(glyph_descent + extra),
                .glyphs = {{{em(margin), drop}, font, math.text}}};
    }

    [[nodiscard]] MathBox sum(const Math& math) const {
        const Font font{Face::serif, std::round(em(style_.displayed ? 1.6F : 1.1F))};
        const float reach = font.size * 0.45F;
        return {.width = fonts_.width(font, math.text),
                .ascent = em(axis_height) + reach,
                .descent = reach - em(axis_height),
                .glyphs = {{{0, font.size * 0.27F - em(axis_height)}, font, math.text}}};
    }

    [[nodiscard]] MathBox fraction(const Math& math) const {
        const auto inner = smaller(style_.displayed ? 1 : 0.85F, false);
        const auto above = inner.lay_out(math.parts[0]);
        const auto below = inner.lay_out(math.parts[1]);
        const float clearance = em(style_.displayed ? 0.2F : 0.12F);
        const float bar = -em(axis_height);
        const float width = std::max(above.width, below.width) + em(0.45F);

        MathBox box{.width = width};
        box.add(above, {(width - above.width) / 2, bar - clearance - above.descent});
        box.add(below, {(width - below.width) / 2, bar + clearance + below.ascent + em(0.05F)});
        box.rules.push_back({em(0.1F), bar, width - em(0.1F), bar + em(rule_thickness)});
        return box;
    }

    [[nodiscard]] MathBox root(const Math& math) const {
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
        return box;
    }

    [[nodiscard]] MathBox scripts(const Math& math) const {
        const auto base = lay_out(math.parts[0]);
        const auto inner = smaller(script_scale, true);
        const bool stacked = style_.displayed && math.parts[0].kind == MathKind::sum;
        const auto low = math.parts[1].empty() ? MathBox{} : inner.lay_out(math.parts[1]);
        const auto high = math.parts[2].empty() ? MathBox{} : inner.lay_out(math.parts[2]);

        MathBox box;
        if (stacked) {
            const float width = std::max({base.width, low.width, high.width});
            box.add(base, {(width - base.width) / 2, 0});
            box.add(low, {(width - low.width) / 2, base.descent + low.ascent + em(0.1F)});
            box.add(high, {(width - high.width) / 2, -base.ascent - high.descent - em(0.05F)});
            return box;
        }
        box.add(base, {0, 0});
        const float x = base.width + em(0.02F);
        if (low.width > 0) box.add(low, {x, base.descent + em(high.width > 0 ? 0.1F : 0.02F)});
        const float raise = std::max(base.ascent - em(0.34F), high.descent + em(0.2F));
        if (high.width > 0) box.add(high, {x, -raise});
        return box;
    }

    /// A bracket of any height. `side` is 1 for an opening one and −1 for a closing one.
    [[nodiscard]] MathBox::Stroke bracket(bool round, float x, float side, float top,
                                          float bottom) const {
        const float depth = em(0.24F) * side;
        MathBox::Stroke stroke{.thickness = em(rule_thickness * 1.15F)};
        if (!round) {
            stroke.points = {{x + depth, top}, {x, top}, {x, bottom}, {x + depth, bottom}};
            return stroke;
        }
        constexpr int steps = 16;
        for (int step = 0; step <= steps; ++step) {
            const float along = static_cast<float>(step) / steps;
            const float from_middle = std::abs(2 * along - 1);
            stroke.points.emplace_back(x + depth * std::pow(from_middle, 2.4F),
                                       std::lerp(top, bottom, along));
        }
        return stroke;
    }

    [[nodiscard]] MathBox fenced(const Math& math) const {
        const auto inside = lay_out(math.parts[0]);
        const bool round = math.text == "()";
        const float top = -inside.ascent - em(0.05F);
        const float bottom = inside.descent + em(0.02F);
        MathBox box{.ascent = -top, .descent = bottom};
        box.add(inside, {em(0.4F), 0});
        box.width += em(0.4F);
        box.strokes.push_back(bracket(round, em(0.12F), 1, top, bottom));
        box.strokes.push_back(bracket(round, box.width - em(0.12F), -1, top, bottom));
        return box;
    }

    const Fonts& fonts_;
    MathStyle style_;
    bool in_script_;
};

using Parts = std::span<const Math>;

/// Cuts before each sign of this kind, so that a new line starts with its sign, and after a quad.
std::vector<Parts> cut_before(Parts parts, MathKind kind) {
    std::vector<Parts> pieces;
    std::size_t start = 0;
    for (std::size_t index = 1; index <= parts.size(); ++index) {
        if (index == parts.size() || parts[index].kind == kind || parts[index - 1].text == "quad") {
            pieces.push_back(parts.subspan(start, index - start));
            start = index;
        }
    }
    return pieces;
}

}  // namespace

void MathBox::add(const MathBox& other, Point place) {
    for (auto run : other.glyphs) {
        run.start += place;
        glyphs.push_back(std::move(run));
    }
    for (const auto& rule : other.rules)
        rules.push_back(Rect::at(rule.corner() + place, rule.size()));
    for (auto stroke : other.strokes) {
        for (auto& point : stroke.points) point += place;
        strokes.push_back(std::move(stroke));
    }
    width = std::max(width, place.x + other.width);
    ascent = std::max(ascent, other.ascent - place.y);
    descent = std::max(descent, other.descent + place.y);
}

void MathBox::draw(const Painter& painter, Point origin, Colour colour) const {
    for (const auto& run : glyphs) painter.glyphs(origin + run.start, run.font, run.text, colour);
    for (const auto& rule : rules)
        painter.fill(Rect::at(origin + rule.corner(), rule.size()), colour);
    for (auto stroke : strokes) {
        for (auto& point : stroke.points) point += origin;
        painter.line(stroke.points, colour, stroke.thickness);
    }
}

std::vector<MathBox> lay_out_math(const Math& formula, const Fonts& fonts, MathStyle style,
                                  float width) {
    const Typesetter typesetter(fonts, style);
    // A short formula such as "p = 0.4" stays whole.
    constexpr float short_formula = 11;  // ems
    auto whole = typesetter.row(formula.parts);
    if (whole.width <= std::min(width, short_formula * style.size)) return {std::move(whole)};

    std::vector<MathBox> pieces;
    for (const auto side : cut_before(formula.parts, MathKind::relation)) {
        if (auto box = typesetter.row(side); box.width <= width) {
            pieces.push_back(std::move(box));
            continue;
        }
        for (const auto term : cut_before(side, MathKind::binary)) {
            pieces.push_back(typesetter.row(term));
        }
    }
    const bool fits =
        std::ranges::all_of(pieces, [&](const auto& box) { return box.width <= width; });
    if (fits || style.size <= smallest_size) return pieces;
    style.size -= 1;
    return lay_out_math(formula, fonts, style, width);
}

}  // namespace ui

// Part of a formula, ready to draw.
#pragma once

#include <string>
#include <vector>

#include "ui/paint/painter.hpp"
#include "ui/paint/theme.hpp"

namespace ui {

inline constexpr float axis_height = 0.3F;  ///< in ems: of a fraction bar, and the middle of +

/// Places are relative to the left end of the baseline.
struct MathBox {
    struct Glyphs {
        Point start;
        Font font;
        std::string text;
        Colour tint = no_colour;
    };
    struct Stroke {
        std::vector<Point> points;
        float thickness = 1;
        Colour tint = no_colour;
    };
    struct Rule {
        Rect rect;
        Colour tint = no_colour;
    };

    float width = 0;
    float ascent = 0;
    float descent = 0;
    std::vector<Glyphs> glyphs;
    std::vector<Rule> rules;
    std::vector<Stroke> strokes;
    std::size_t parts = 0;  ///< in a piece of a formula, how many of its outermost parts that holds
    bool is_tag = false;

    /// Takes in another box with its origin at `place`, and grows to hold it.
    void add(const MathBox& other, Point place);

    /// Colours all that has no colour yet.
    void tint(Colour colour);
    void draw(const Painter& painter, Point origin, Colour colour) const;
};

}  // namespace ui

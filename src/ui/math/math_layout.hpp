// Typesetting formulas, in the manner of TeX's boxes.
#pragma once

#include <string>
#include <vector>

#include "document/tex/tex.hpp"
#include "ui/paint/painter.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/fonts.hpp"

namespace ui {

/// Places are relative to the left end of the baseline.
struct MathBox {
    struct Glyphs {
        Point start;
        Font font;
        std::string text;
    };
    struct Stroke {
        std::vector<Point> points;
        float thickness = 1;
    };

    float width = 0;
    float ascent = 0;
    float descent = 0;
    std::vector<Glyphs> glyphs;
    std::vector<Rect> rules;
    std::vector<Stroke> strokes;
    std::size_t parts = 0;  ///< in a piece of a formula, how many of its outermost parts that holds

    /// Takes in another box with its origin at `place`, and grows to hold it.
    void add(const MathBox& other, Point place);
    void draw(const Painter& painter, Point origin, Colour colour) const;
};

struct MathStyle {
    float size = 19;
    bool displayed = false;
    bool strong = false;
    Family family = Family::serif;
};

/// The formula as pieces to set side by side, between which a line may break. It is cut at
/// relations, then at other signs, and then shrunk, until no piece is wider than `width`.
std::vector<MathBox> lay_out_math(const document::Math& formula, const Fonts& fonts,
                                  MathStyle style, float width);

}  // namespace ui

// Styled text broken into lines, ready to draw and to hand to the twin.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "document/blocks.hpp"
#include "ui/math/math_layout.hpp"
#include "ui/paint/painter.hpp"

namespace ui {

enum class Align : std::uint8_t { left, centre, right };

struct TextOptions {
    TypeStyle style;
    float width = 0;
    Align align = Align::left;
    bool displayed = false;  ///< whether formulas are set at full size
    bool verbatim = false;   ///< whether spaces are kept as they are, and a line is one word
};

struct TextColours {
    Colour text = no_colour;
    Colour strong = no_colour;
    Colour link = no_colour;  ///< unset: links look like other text
};

struct TextLayout {
    /// Part of one span on one line: a run of words, or a piece of a formula.
    struct Piece {
        std::size_t span = 0;
        std::string text;
        MathBox math;
        Font font;
        Point start;  ///< of its baseline
        float width = 0;
        bool starts_line = false;
        bool after_space = false;  ///< whether a space was dropped at the line break before it
        bool after_break = false;  ///< whether that break was forced
    };

    document::Text spans;
    std::vector<Piece> pieces;  ///< in reading order, which on a line need not be left to right
    Font font;
    bool displayed = false;
    float line_height = 0;
    Point size;             ///< the widest line by the height of all
    float widest_word = 0;  ///< the narrowest it could be set without breaking a word
    std::uint64_t key = 0;

    void draw(const Painter& painter, Point corner, const TextColours& colours) const;
};

using TextPointer = std::shared_ptr<const TextLayout>;

}  // namespace ui

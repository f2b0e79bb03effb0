// A formula as a tree.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace document {

enum class MathKind : std::uint8_t {
    row,
    number,
    variable,  ///< a letter
    word,      ///< text, with its spaces
    function,  ///< log, max
    binary,    ///< + − × between two terms
    relation,  ///< = ≤ ≈; an arrow with a `size` stretches to its scripts
    sign,      ///< anything else: a bracket, a comma, a minus before one term
    space,     ///< `size` wide
    large,     ///< ∑ ∏ ∫
    bracket,   ///< `size` tall or, if that is 0, as tall as its row
    fenced,    ///< a row that starts and ends with a bracket, whose `text` may be empty
    fraction,  ///< parts: numerator, denominator
    stack,     ///< the same without the bar
    root,      ///< parts: radicand and perhaps index
    scripts,   ///< parts: base, subscript, superscript; an absent script is an empty row
    over,      ///< an accent, line, arrow or brace, which `text` names, over its one part
    under,
    table,  ///< parts: rows of cells. A row's `size` is the number of rules above it
    boxed,
    cancelled,
    phantom,  ///< takes its part's room; only its width if `text` is "h", or its height if "v"
    tag,      ///< the number of an equation
};

enum class MathFace : std::uint8_t { upright, italic, sans, mono };

/// TeX's styles. A part that has none follows what is around it.
enum class MathSize : std::uint8_t { unset, display, text, script };

/// Where the scripts of an operator go.
enum class Limits : std::uint8_t { beside, stacked_in_display, stacked };

struct Math {
    MathKind kind = MathKind::row;

    /// Of a table: l, c or r for each column, over and over, and | for a rule. R and L are the two
    /// sides of an equation.
    std::string text;
    std::vector<Math> parts;
    float size = 0;  ///< in ems
    bool bold = false;
    MathFace face = MathFace::upright;
    MathSize style = MathSize::unset;
    Limits limits = Limits::beside;
    std::uint32_t colour = 0;  ///< 0xRRGGBB, or 0 for that of the text

    [[nodiscard]] bool empty() const { return kind == MathKind::row && parts.empty(); }
    [[nodiscard]] bool is_wide_space() const { return kind == MathKind::space && size >= 1; }
};

Math in_brackets(std::string opening, Math contents, std::string closing);

/// The formula on one line, as it would be typed into a calculator: `(Q − B)/(G − B)`.
std::string linear_text(const Math& math);

}  // namespace document

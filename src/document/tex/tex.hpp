// The subset of TeX that formulas are written in, as a tree.
#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace document {

enum class MathKind : std::uint8_t {
    row,
    number,
    variable,  ///< italic
    word,      ///< upright text
    function,  ///< log, max
    binary,    ///< + − × between two terms
    relation,  ///< = ≤ ≈
    sign,      ///< anything else: a bracket, a comma, a minus before one term
    space,
    sum,
    fraction,  ///< parts: numerator, denominator
    root,      ///< parts: radicand
    scripts,   ///< parts: base, subscript, superscript; an absent script is an empty row
    fenced,    ///< parts: contents; `text` is the two brackets
};

struct Math {
    MathKind kind = MathKind::row;
    std::string text;
    bool bold = false;
    std::vector<Math> parts;

    [[nodiscard]] bool empty() const { return kind == MathKind::row && parts.empty(); }
};

/// A row, or a sentence that says what is wrong.
std::expected<Math, std::string> parse_tex(std::string_view tex);

/// The formula on one line, as it would be typed into a calculator: `(Q − B)/(G − B)`.
std::string linear_text(const Math& math);

}  // namespace document

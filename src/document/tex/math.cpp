#include "document/tex/math.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/text.hpp"

namespace document {
namespace {

std::string bracketed_if_compound(const Math& math) {
    if (math.kind == MathKind::row && math.parts.size() == 1) {
        return bracketed_if_compound(math.parts.front());
    }
    const bool compound = math.kind == MathKind::row || math.kind == MathKind::fraction;
    return compound ? "(" + linear_text(math) + ")" : linear_text(math);
}

std::string linear_scripts(const Math& math) {
    const auto& [base, low, high] = std::tie(math.parts[0], math.parts[1], math.parts[2]);
    auto text = bracketed_if_compound(base);
    const bool is_spaced = base.kind == MathKind::function || base.kind == MathKind::relation ||
                           base.kind == MathKind::large;
    if (is_spaced && text.ends_with(' ')) text.pop_back();
    // The base of a logarithm is part of its name.
    if (!low.empty()) text += (base.text == "log" ? "" : "_") + bracketed_if_compound(low);
    if (!high.empty()) {
        const auto whole = linear_text(high);
        text += whole == "*" || whole.starts_with("′") ? whole : "^" + bracketed_if_compound(high);
    }
    return is_spaced ? text + " " : text;
}

bool is_factor(const Math& math) {
    using enum MathKind;
    return math.text == "(" ||
           std::ranges::contains(std::array{row, number, variable, fraction, root, scripts, fenced},
                                 math.kind);
}

std::string linear_row(const Math& row) {
    std::string text;
    for (const auto& part : row.parts) {
        // Side by side, 2 and ½ would read as 21/2, and ½ and x as 1/2x.
        const bool is_fraction = part.kind == MathKind::fraction;
        if (is_fraction && !text.empty() && base::is_digit(text.back())) text += ' ';
        const bool multiplies =
            is_fraction && &part != &row.parts.back() && is_factor(*std::next(&part));
        // Nor may a script run into what follows it, as in x^2 2x.
        const bool follows_script =
            &part != row.parts.data() && std::prev(&part)->kind == MathKind::scripts;
        if (follows_script && part.text != "(" && part.kind != MathKind::fenced &&
            is_factor(part) && !text.ends_with(' ') && !text.ends_with("′"))
            text += ' ';
        // Without brackets, 1 ÷ ½ and log ¾ would read as something else.
        const bool binds =
            text.ends_with("÷ ") || text.ends_with("log ") || text.ends_with("log10 ");
        text += binds || multiplies ? bracketed_if_compound(part) : linear_text(part);
    }
    return text;
}

std::string linear_table(const Math& table) {
    std::string text;
    for (const auto& line : table.parts) {
        std::string cells;
        for (const auto& cell : line.parts) {
            const bool goes_on = cells.empty() || table.text == "RL" || cell.kind == MathKind::tag;
            cells += (goes_on || cells.ends_with(',') ? " " : ", ") +
                     std::string(base::trim(linear_text(cell)));
        }
        if (!cells.empty()) text += (text.empty() ? "" : "; ") + std::string(base::trim(cells));
    }
    return text;
}

/// One letter takes the accent itself, as x̄ does.
std::string linear_accent(const Math& math) {
    constexpr std::u32string_view signs = U"ˆˇ˜¯‾→˙¨ˊˋ˘";
    constexpr std::u32string_view accents =
        U"\u0302\u030C\u0303\u0304\u0304\u20D7\u0307\u0308\u0301\u0300\u0306";
    const auto place = signs.find(base::decode(math.text).front());
    const auto inside = bracketed_if_compound(math.parts[0]);
    return place == std::u32string_view::npos ? inside
                                              : inside + base::encode(accents.substr(place, 1));
}

}  // namespace

std::string linear_text(const Math& math) {
    const auto& parts = math.parts;
    switch (math.kind) {
        case MathKind::row: return linear_row(math);
        case MathKind::fenced:
            return parts.size() == 3 && parts[1].kind == MathKind::stack
                       ? "(" + linear_text(parts[1].parts[0]) + " choose " +
                             linear_text(parts[1].parts[1]) + ")"
                       : linear_row(math);
        case MathKind::binary:
        case MathKind::relation: return " " + math.text + " ";
        case MathKind::function: return math.text + " ";
        case MathKind::space: return math.size > 0 ? " " : "";
        case MathKind::fraction:
            return bracketed_if_compound(parts[0]) + "/" + bracketed_if_compound(parts[1]);
        case MathKind::stack: return linear_text(parts[0]) + "; " + linear_text(parts[1]);
        case MathKind::root:
            return parts.size() == 1 ? "√" + bracketed_if_compound(parts[0])
                                     : bracketed_if_compound(parts[0]) + "^(1/" +
                                           bracketed_if_compound(parts[1]) + ")";
        case MathKind::scripts: return linear_scripts(math);
        case MathKind::over:
        case MathKind::under: return linear_accent(math);
        case MathKind::table: return linear_table(math);
        case MathKind::boxed: return bracketed_if_compound(parts[0]);
        case MathKind::cancelled: return "[cancelled " + linear_text(parts[0]) + "]";
        case MathKind::phantom: return "";
        case MathKind::tag: return "  " + math.text;
        default: return math.text;
    }
}

Math in_brackets(std::string opening, Math contents, std::string closing) {
    Math fenced{.kind = MathKind::fenced};
    fenced.parts = contents.kind == MathKind::row ? std::move(contents.parts)
                                                  : std::vector{std::move(contents)};
    fenced.parts.insert(fenced.parts.begin(),
                        {.kind = MathKind::bracket, .text = std::move(opening)});
    fenced.parts.push_back({.kind = MathKind::bracket, .text = std::move(closing)});
    return fenced;
}

}  // namespace document

#include "ui/math/mathml.hpp"

#include <array>
#include <iterator>
#include <optional>

#include "base/json.hpp"
#include "base/text.hpp"
#include "ui/paint/markup.hpp"

namespace ui {
namespace {

using document::Limits;
using document::Math;
using document::MathKind;
using document::MathSize;

std::string mathml_node(const Math& math, bool displayed);

std::string mathml_parts(std::span<const Math> parts, bool displayed) {
    std::string children;
    for (const auto& part : parts) append_value(children, mathml_node(part, displayed));
    return children;
}

/// Where the bracket opens that the base of these scripts closes, if that is what it is.
std::optional<std::size_t> opening_of(std::span<const Math> parts, std::size_t place) {
    constexpr std::u32string_view closings = U")]}⟩⌋⌉|‖";
    constexpr std::u32string_view openings = U"([{⟨⌊⌈|‖";
    const auto sign_at = [&](std::size_t at) {
        const auto& head = parts[at].kind == MathKind::scripts ? parts[at].parts[0] : parts[at];
        return head.kind == MathKind::sign || head.kind == MathKind::bracket
                   ? base::decode(head.text)[0]
                   : U' ';
    };
    const auto kind = closings.find(sign_at(place));
    if (parts[place].kind != MathKind::scripts || kind == std::u32string_view::npos)
        return std::nullopt;
    for (int open = 1; place-- > 0;) {
        if (sign_at(place) == openings[kind] && parts[place].kind != MathKind::scripts &&
            --open == 0)
            return place;
        if (sign_at(place) == closings[kind]) ++open;
    }
    return std::nullopt;
}

/// A listener must hear that the power in (a + b)² is of the whole sum, and not of a bracket.
void group_brackets(Math& math) {
    // Groups can nest, and writing them is recursive.
    constexpr int most_groups = 24;
    int groups = 0;
    for (auto& part : math.parts) group_brackets(part);
    if (math.kind != MathKind::row && math.kind != MathKind::fenced) return;
    auto& parts = math.parts;
    for (std::size_t place = 0; place < parts.size() && groups < most_groups; ++place) {
        const auto opening = opening_of(parts, place);
        if (!opening) continue;
        const auto first = parts.begin() + static_cast<std::ptrdiff_t>(*opening);
        const auto scripts = parts.begin() + static_cast<std::ptrdiff_t>(place);
        Math group{.parts = {std::move_iterator(first), std::move_iterator(scripts)}};
        group.parts.push_back(std::move(scripts->parts[0]));
        scripts->parts[0] = std::move(group);
        parts.erase(first, scripts);
        place = *opening;
        ++groups;
    }
}

std::string mathml_token(std::string_view tag, std::string_view text,
                         MarkupAttributes attributes = {}) {
    return element(tag, attributes, base::json_string(text));
}

/// Browsers know only the variant "normal", but screen readers speak the others.
std::string mathml_letters(std::string_view tag, const Math& math) {
    const bool is_italic = math.face == document::MathFace::italic;
    if (math.bold)
        return mathml_token(tag, math.text, {{"mathvariant", is_italic ? "bold-italic" : "bold"}});
    if (tag == "mtext" && is_italic)
        return mathml_token(tag, math.text, {{"mathvariant", "italic"}});
    if (tag == "mi" && !is_italic) return mathml_token(tag, math.text, {{"mathvariant", "normal"}});
    return mathml_token(tag, math.text);
}

std::string mathml_scripts(const Math& math, bool displayed) {
    const auto limits = math.parts[0].limits;
    const bool is_stacked =
        limits == Limits::stacked || (limits == Limits::stacked_in_display && displayed);
    auto children = mathml_node(math.parts[0], displayed);
    std::string tag = "m";
    for (const bool is_high : {false, true}) {
        const auto& script = math.parts[is_high ? 2 : 1];
        if (script.empty()) continue;
        append_value(children, mathml_node(script, false));
        tag += is_stacked ? std::array{"under", "over"}.at(is_high ? 1 : 0)
                          : std::array{"sub", "sup"}.at(is_high ? 1 : 0);
    }
    return element(tag == "m" ? "mrow" : tag, {}, children);
}

std::string mathml_table(const Math& table, bool displayed) {
    auto columns = base::lower_case(table.text);
    std::erase(columns, '|');
    std::string lines;
    for (const auto& line : table.parts) {
        std::string cells;
        for (std::size_t column = 0; column < line.parts.size(); ++column) {
            const char side = columns[column % columns.size()];
            const auto* alignment = side == 'l' ? "left" : "right";
            append_value(cells,
                         element("mtd", {{"columnalign", side == 'c' ? "center" : alignment}},
                                 mathml_node(line.parts[column], displayed)));
        }
        if (!cells.empty()) append_value(lines, element("mtr", {}, cells));
    }
    return element("mtable", {{"displaystyle", displayed ? "true" : "false"}}, lines);
}

std::string mathml_in_own_style(const Math& math, bool displayed) {
    const auto holding = [&](std::string_view tag, MarkupAttributes attributes = {}) {
        return element(tag, attributes, mathml_parts(math.parts, displayed));
    };
    const auto accent = [&] {
        return mathml_parts(math.parts, displayed) + "," + mathml_token("mo", math.text);
    };
    switch (math.kind) {
        case MathKind::row:
        case MathKind::fenced: return holding("mrow");
        case MathKind::number: return mathml_letters("mn", math);
        case MathKind::variable: return mathml_letters("mi", math);
        case MathKind::function:
            return mathml_token("mi", math.text,
                                {{"mathvariant", "normal"}, {"class", "function"}});
        case MathKind::word: return mathml_letters("mtext", math);
        case MathKind::tag: return mathml_token("mtext", math.text, {{"class", "tag"}});
        case MathKind::space:
            return element("mspace", {{"width", json_length(math.size) + "em"}}, "");
        case MathKind::bracket: return mathml_token("mo", math.text);
        case MathKind::fraction: return element("mfrac", {}, mathml_parts(math.parts, false));
        case MathKind::stack:
            return element("mfrac", {{"linethickness", "0"}}, mathml_parts(math.parts, false));
        case MathKind::root: return holding(math.parts.size() == 1 ? "msqrt" : "mroot");
        case MathKind::scripts: return mathml_scripts(math, displayed);
        case MathKind::over: return element("mover", {{"accent", "true"}}, accent());
        case MathKind::under: return element("munder", {{"accentunder", "true"}}, accent());
        case MathKind::table: return mathml_table(math, displayed);
        case MathKind::boxed: return holding("menclose", {{"notation", "box"}});
        case MathKind::cancelled: return holding("menclose", {{"notation", "updiagonalstrike"}});
        case MathKind::phantom: return holding("mphantom");
        case MathKind::sign: return mathml_token("mo", math.text, {{"stretchy", "false"}});
        default: return mathml_token("mo", math.text);
    }
}

std::string mathml_node(const Math& math, bool displayed) {
    const bool own = math.style == MathSize::unset ? displayed : math.style == MathSize::display;
    auto markup = mathml_in_own_style(math, own);
    if (own == displayed || math.kind == MathKind::table) return markup;
    return element("mstyle", {{"displaystyle", own ? "true" : "false"}}, markup);
}

}  // namespace

std::string mathml(std::span<const Math> parts, bool displayed) {
    Math whole{.parts = {parts.begin(), parts.end()}};
    group_brackets(whole);
    return element("math", {{"displaystyle", displayed ? "true" : "false"}},
                   mathml_parts(whole.parts, displayed));
}

}  // namespace ui

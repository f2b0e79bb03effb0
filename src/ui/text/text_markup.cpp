#include "ui/text/text_markup.hpp"

#include <span>
#include <utility>

#include "base/json.hpp"
#include "document/tex/tex.hpp"
#include "ui/math/mathml.hpp"
#include "ui/paint/markup.hpp"

namespace ui {
namespace {

/// The only places where the browser may wrap, and it has no room, so it wraps at all of them.
std::string line_break(const TextLayout::Piece& next) {
    if (next.after_break) return element("br", {}, "");
    return element("span", {{"class", "wrap"}},
                   next.after_space ? "\" \"" : element("wbr", {}, ""));
}

/// The browser sets a line from left to right, and `shift` moves a piece that belongs elsewhere.
std::string piece_markup(const TextLayout::Piece& piece, float shift, std::string_view formula) {
    const float indent = piece.starts_line ? piece.start.x : 0;
    const float width = piece.width;
    if (piece.text.empty()) {
        return element("span",
                       {{"indent", indent},
                        {"width", width},
                        {"shift", shift},
                        {"ascent", piece.math.ascent},
                        {"descent", piece.math.descent}},
                       formula);
    }
    if (!piece.font.is_system())
        return element("span", {{"indent", indent}, {"width", width}},
                       base::json_string(piece.text));
    return element("span",
                   {{"indent", indent},
                    {"width", width},
                    {"shift", shift},
                    {"font", system_font(piece.font)},
                    {"dir", piece.font.is_right_to_left() ? "rtl" : "ltr"}},
                   base::json_string(piece.text));
}

/// How far a piece lies from `pen`, where the browser would put it. The pen then moves past it.
float shift_of(const TextLayout::Piece& piece, float& pen) {
    if (piece.starts_line) pen = piece.start.x;
    return piece.start.x - std::exchange(pen, pen + piece.width);
}

/// The MathML for as much of a formula as is on the first line of `pieces`. The first piece there
/// holds it all, and the others only keep their room.
std::string take_line(std::span<const TextLayout::Piece> pieces,
                      std::span<const document::Math>& unsent, bool displayed) {
    std::size_t count = 0;
    for (const auto& piece : pieces) {
        if (piece.span != pieces.front().span || (piece.starts_line && &piece != pieces.data()))
            break;
        count += piece.math.parts;
    }
    const auto parts = unsent.first(count);
    unsent = unsent.subspan(count);
    return parts.empty() ? "" : mathml(parts, displayed);
}

std::string link_markup(const document::Span& span, const std::string& inside) {
    if (span.is_file) return element("a", {{"file", span.link}, {"title", span.hint}}, inside);
    if (span.is_note)
        return element("a", {{"href", span.link}, {"aria-label", "Footnote " + span.text}}, inside);
    return element("a", {{"href", span.link}, {"title", span.hint}}, inside);
}

std::string styled(const document::Span& span, float size, std::string markup) {
    if (span.script != document::Script::level)
        markup = element(span.script == document::Script::raised ? "sup" : "sub", {{"size", size}},
                         markup);
    if (span.struck) markup = element("del", {}, markup);
    if (span.code) markup = element("code", {}, markup);
    if (span.emphasis) markup = element("em", {}, markup);
    if (span.strong) markup = element("strong", {}, markup);
    return markup;
}

}  // namespace

std::string text_markup(const TextLayout& layout) {
    std::string markup;
    std::string linked;
    auto piece = layout.pieces.begin();
    float pen = 0;
    for (std::size_t index = 0; index < layout.spans.size(); ++index) {
        const auto& span = layout.spans[index];
        const auto math = span.math ? document::parse_tex(span.text).value_or(document::Math{})
                                    : document::Math{};
        std::span unsent(math.parts);
        std::string inside;
        for (; piece != layout.pieces.end() && piece->span == index; ++piece) {
            if (piece->starts_line && piece != layout.pieces.begin()) {
                const bool before_link = inside.empty() && linked.empty();
                append_value(before_link ? markup : inside, line_break(*piece));
            }
            const bool leads = inside.empty() || piece->starts_line;
            const auto formula =
                leads ? take_line({piece, layout.pieces.end()}, unsent, layout.displayed) : "";
            append_value(inside, piece_markup(*piece, shift_of(*piece, pen), formula));
        }
        if (!inside.empty())
            append_value(linked, styled(span, std::prev(piece)->font.size, inside));

        const bool is_link = span.is_file || document::is_safe_link(span.link);
        const bool link_goes_on =
            is_link && index + 1 < layout.spans.size() && layout.spans[index + 1].link == span.link;
        if (link_goes_on) continue;
        append_value(markup, is_link ? link_markup(span, linked) : linked);
        linked.clear();
    }
    return markup;
}

}  // namespace ui

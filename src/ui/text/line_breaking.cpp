#include "ui/text/line_breaking.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "base/hash.hpp"
#include "ui/text/words.hpp"

namespace ui {
namespace {

using Piece = TextLayout::Piece;

void add_to_line(std::vector<Piece>& line, Piece piece) {
    piece.start.x = line.empty() ? 0 : line.back().start.x + line.back().width;
    if (!line.empty() && line.back().span == piece.span && line.back().font == piece.font &&
        !piece.text.empty()) {
        line.back().text += piece.text;
        line.back().width += piece.width;
    } else {
        line.push_back(std::move(piece));
    }
}

/// Turns round pieces that read from the right. The pieces of one formula keep their order.
void mirror(std::span<Piece> pieces) {
    float right = pieces.back().start.x + pieces.back().width;
    while (!pieces.empty()) {
        std::size_t count = 1;
        while (count < pieces.size() && pieces[count].span == pieces.front().span) ++count;
        const auto& last = pieces[count - 1];
        const float shift = right - (last.start.x + last.width);
        for (auto& piece : pieces.first(count)) piece.start.x += shift;
        right = pieces.front().start.x;
        pieces = pieces.subspan(count);
    }
}

/// The system's words were measured one by one, but are drawn as a run. Returns the line's width.
float place_system_runs(std::span<Piece> line, const Fonts& fonts) {
    float width = 0;
    for (auto& piece : line) {
        if (piece.font.is_system() && !piece.text.empty())
            piece.width = fonts.width(piece.font, piece.text);
        piece.start.x = std::exchange(width, width + piece.width);
    }
    const auto leftwards = [](const Piece& piece) { return piece.font.is_right_to_left(); };
    for (auto start = std::ranges::find_if(line, leftwards); start != line.end();) {
        const auto end = std::find_if_not(start, line.end(), leftwards);
        mirror({start, end});
        start = std::find_if(end, line.end(), leftwards);
    }
    return width;
}

/// The lines of a text that reads wholly from the right start level there.
void align_right_to_left(TextLayout& layout) {
    float shift = 0;
    for (auto line = layout.pieces.begin(); line != layout.pieces.end(); ++line) {
        if (line->starts_line) {
            const auto end = std::find_if(line + 1, layout.pieces.end(),
                                          [](const Piece& piece) { return piece.starts_line; });
            shift = layout.size.x;
            for (const auto& piece : std::span(line, end)) shift -= piece.width;
        }
        line->start.x += shift;
    }
}

/// Puts a full line under those before it. As in CSS, a tall formula makes its own line taller.
void finish_line(std::vector<Piece> line, const Fonts& fonts, const TextOptions& options,
                 TextLayout& layout) {
    const float margin = options.displayed ? layout.font.size / 4 : 1;
    float ascent = fonts.baseline(layout.font, layout.line_height);
    float descent = layout.line_height - ascent;
    for (auto& piece : line) {
        if (!piece.text.empty()) continue;
        piece.math.ascent = std::ceil(piece.math.ascent + margin);
        piece.math.descent = std::ceil(piece.math.descent + margin);
        ascent = std::max(ascent, piece.math.ascent);
        descent = std::max(descent, piece.math.descent);
    }
    const float width = place_system_runs(line, fonts);
    float indent = 0;
    if (options.align != Align::left) {
        indent = (options.width - width) / (options.align == Align::centre ? 2.0F : 1.0F);
    }
    if (auto& tag = line.back(); tag.math.is_tag && options.displayed) {
        // It stands at the edge, and the formula in the middle if there is room.
        indent = std::clamp((options.width - width + tag.width) / 2, 0.0F,
                            std::max(options.width - width, 0.0F));
        tag.start.x = std::max(options.width - tag.width - indent, tag.start.x);
    }
    line.front().starts_line = true;
    for (auto& piece : line) {
        piece.start += {indent, layout.size.y + ascent};
        layout.pieces.push_back(std::move(piece));
    }
    layout.size = {std::max(layout.size.x, width), layout.size.y + ascent + descent};
}

}  // namespace

TextLayout lay_out_text(const document::Text& text, const Fonts& fonts,
                        const TextOptions& options) {
    TextLayout layout{.spans = text,
                      .font = font_of({}, options.style),
                      .displayed = options.displayed,
                      .line_height = std::round(options.style.size * options.style.leading),
                      .key = layout_inputs(text, options).value()};
    constexpr float rounding_slack = 0.05F;
    std::vector<Piece> line;
    // A Chinese name may be broken after any character, but a table should not need to.
    const float longest_name = 6 * layout.font.size;
    float unspaced = 0;
    bool after_break = false;
    for (auto& word : split_into_words(text, fonts, options)) {
        word.pieces.front().after_break = std::exchange(after_break, word.is_break);
        if (word.is_break) {
            finish_line(line.empty() ? word.pieces : std::exchange(line, {}), fonts, options,
                        layout);
            unspaced = 0;
            continue;
        }
        const auto& first = word.pieces.front();
        if (word.space || first.text.empty()) unspaced = 0;
        unspaced += word.width();
        layout.widest_word =
            std::max({layout.widest_word, word.width(), std::min(unspaced, longest_name)});
        if (!line.empty()) {
            const float end = line.back().start.x + line.back().width +
                              (word.space ? word.space->width : 0) + word.width();
            if (end > options.width + rounding_slack) {
                finish_line(std::exchange(line, {}), fonts, options, layout);
                word.pieces.front().after_space = word.space.has_value();
            } else if (word.space) {
                add_to_line(line, *word.space);
            }
        }
        for (auto& piece : word.pieces) add_to_line(line, std::move(piece));
    }
    if (!line.empty()) finish_line(std::move(line), fonts, options, layout);
    if (options.align == Align::left &&
        std::ranges::all_of(layout.pieces, &Font::is_right_to_left, &Piece::font))
        align_right_to_left(layout);
    layout.size.y = std::max(layout.size.y, layout.line_height);
    return layout;
}

base::Hash layout_inputs(const document::Text& text, const TextOptions& options) {
    const auto& style = options.style;
    base::Hash hash;
    hash.number(std::to_underlying(style.family)).real(style.size).real(style.leading);
    hash.flag(style.strong).real(options.width).number(std::to_underlying(options.align));
    hash.flag(options.displayed).flag(options.verbatim);
    for (const auto& span : text) {
        std::uint64_t looks = span.line > 0 ? 1 : 0;
        std::apply(
            [&](auto... look) { ((looks = looks << 2 | static_cast<std::uint64_t>(look)), ...); },
            span.looks());
        hash.text(span.text).number(looks);
        if (!span.link.empty()) hash.text(span.link).text(span.hint);
    }
    return hash;
}

}  // namespace ui

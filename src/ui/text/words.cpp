#include "ui/text/words.hpp"

#include <cmath>
#include <utility>

#include "base/scripts.hpp"
#include "base/text.hpp"
#include "document/tex/tex.hpp"

namespace ui {
namespace {

class WordSplitter {
public:
    WordSplitter(const Fonts& fonts, const TextOptions& options)
        : fonts_(fonts), options_(options) {}

    std::vector<Word> split(const document::Text& text) {
        // A run can cross spans, so they are looked at as one, with a sign for each formula.
        std::string whole;
        std::vector<std::optional<document::Math>> formulas(text.size());
        std::vector<std::size_t> ends;
        for (std::size_t index = 0; index < text.size(); ++index) {
            if (text[index].math) {
                if (auto read = document::parse_tex(text[index].text))
                    formulas[index] = std::move(*read);
            }
            whole += formulas[index] ? "=" : in_own_letters(text[index].text);
            ends.push_back(whole.size());
        }

        std::size_t index = 0;
        std::size_t done = 0;
        for (auto [rest, lettering] : split_into_runs(whole)) {
            while (!rest.empty()) {
                while (ends[index] == done) ++index;
                const auto part = rest.substr(0, ends[index] - done);
                const auto& formula = formulas[index];
                const auto style = piece_for(text[index], index, lettering, formula.has_value());
                if (formula) {
                    add_formula(*formula, style, text[index].strong);
                } else if (text[index].is_break) {
                    add_break(style);
                } else if (options_.verbatim) {
                    add_word(part, style);
                } else {
                    add_words(part, style);
                }
                rest.remove_prefix(part.size());
                done += part.size();
            }
        }
        if (words_.back().pieces.empty()) words_.pop_back();
        return std::move(words_);
    }

private:
    using Piece = TextLayout::Piece;

    [[nodiscard]] Piece piece_for(const document::Span& span, std::size_t index,
                                  Lettering lettering, bool is_formula) const {
        // A formula that cannot be read is shown as its source.
        const bool is_source = span.math && !is_formula;
        Piece piece{.span = index,
                    .font = is_source ? font_of({.code = true}, options_.style)
                                      : font_of(span, options_.style)};
        piece.font.lettering = piece.font.face == Face::mono && lettering == Lettering::own
                                   ? Lettering::system
                                   : lettering;
        if (span.script != document::Script::level)
            piece.start.y = std::round(options_.style.size *
                                       (span.script == document::Script::raised ? -0.36F : 0.16F));
        return piece;
    }

    void add_break(const Piece& style) {
        allow_break();
        words_.back() = {.pieces = {measured(style, " ")}, .is_break = true};
        words_.emplace_back();
        last_ = U' ';
    }

    void allow_break() {
        if (!words_.back().pieces.empty()) words_.emplace_back();
    }

    [[nodiscard]] Piece measured(Piece piece, std::string_view text) const {
        piece.text = text;
        piece.width = fonts_.width(piece.font, text);
        return piece;
    }

    void add_formula(const document::Math& formula, Piece piece, bool strong) {
        const MathStyle style{options_.style.size, options_.displayed,
                              strong || options_.style.strong, options_.style.family};
        // Room is kept for punctuation that follows an inline formula.
        const float width = options_.width - (options_.displayed ? 0 : style.size / 2);
        if (base::may_break_between(std::exchange(last_, U'x'), U'x')) allow_break();
        bool first = true;
        for (auto& box : lay_out_math(formula, fonts_, style, width)) {
            if (!std::exchange(first, false)) allow_break();
            piece.width = box.width;
            piece.math = std::move(box);
            words_.back().pieces.push_back(piece);
        }
    }

    void add_words(std::string_view text, const Piece& style) {
        while (!text.empty()) {
            if (!base::take_while(text, base::is_space).empty()) {
                allow_break();
                words_.back().space = measured(style, " ");
                last_ = U' ';
                continue;
            }
            add_unspaced(base::take_while(text, [](char c) { return !base::is_space(c); }), style);
        }
    }

    [[nodiscard]] bool is_prose() const { return options_.style.family == Family::serif; }

    /// One word or, in Chinese and Japanese, a stretch in which a line may end almost anywhere.
    void add_unspaced(std::string_view text, const Piece& style) {
        // As on a plain page, a line may end after the dash between two names, and prose after the
        // hyphen of a compound.
        for (std::size_t at = 1; !style.font.is_system() && at + 1 < text.size(); ++at) {
            if (base::is_letter(text[at]) || !base::is_letter(text[at - 1])) continue;
            auto after = text.substr(at);
            const bool joins = base::take(after, "–") || (is_prose() && base::take(after, "-"));
            if (!joins || after.empty() || !base::is_letter(after[0])) continue;
            add_word(text.substr(0, text.size() - after.size()), style);
            allow_break();
            text = after;
            at = 0;
        }
        // Most words are our own, with nothing of the system's before them.
        if (!style.font.is_system() && last_ < 0x80 && base::is_letter(text.back())) {
            add_word(text, style);
            last_ = U'x';
            return;
        }
        for (auto rest = text; !rest.empty();) {
            const auto before = text.substr(0, text.size() - rest.size());
            auto cluster = base::take_cluster(rest);
            const char32_t next = base::take_character(cluster);
            if (!base::may_break_between(std::exchange(last_, next), next)) continue;
            add_word(before, style);
            allow_break();
            text.remove_prefix(before.size());
        }
        add_word(text, style);
    }

    /// How many bytes of the word fill a line, and at least its first character.
    [[nodiscard]] std::size_t fitting_length(std::string_view word, Font font) const {
        auto rest = word;
        std::size_t fitting = 0;
        for (float width = 0; !rest.empty(); fitting = word.size() - rest.size()) {
            const auto cluster = base::take_cluster(rest);
            // Letters that join are another width together than apart.
            width = font.is_system() && font.face != Face::mono
                        ? fonts_.width(font, word.substr(0, fitting + cluster.size()))
                        : width + fonts_.width(font, cluster);
            if (width > options_.width && fitting > 0) break;
        }
        return fitting;
    }

    /// A word is broken only if it is wider than a whole line: at a hyphen, or else anywhere.
    void add_word(std::string_view word, const Piece& style) {
        if (word.empty()) return;
        auto whole = measured(style, word);
        if (whole.width <= options_.width) {
            words_.back().pieces.push_back(std::move(whole));
            return;
        }
        while (!word.empty()) {
            auto length = fitting_length(word, style.font);
            if (const auto hyphen = word.substr(0, length).rfind('-');
                hyphen != std::string_view::npos && length < word.size())
                length = hyphen + 1;
            words_.back().pieces.push_back(measured(style, word.substr(0, length)));
            word.remove_prefix(length);
            if (!word.empty()) allow_break();
        }
    }

    const Fonts& fonts_;
    const TextOptions& options_;
    std::vector<Word> words_{1};
    char32_t last_ = U' ';  ///< the character before, where an x stands for any of our own
};

}  // namespace

float Word::width() const {
    float total = 0;
    for (const auto& piece : pieces) total += piece.width;
    return total;
}

Font font_of(const document::Span& span, const TypeStyle& style) {
    const float scale =
        (span.code ? 0.86F : 1) * (span.script == document::Script::level ? 1 : 0.74F);
    const float size = scale == 1 ? style.size : std::round(2 * scale * style.size) / 2;
    if (span.code) return {Face::mono, size};
    const bool serif = style.family == Family::serif;
    auto face = serif ? Face::serif : Face::sans;
    if (span.emphasis) face = serif ? Face::serif_italic : Face::sans_italic;
    if (span.strong || style.strong) face = serif ? Face::serif_strong : Face::sans_strong;
    return {face, size};
}

std::vector<Word> split_into_words(const document::Text& text, const Fonts& fonts,
                                   const TextOptions& options) {
    return WordSplitter(fonts, options).split(text);
}

}  // namespace ui

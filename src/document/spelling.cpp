#include "document/spelling.hpp"

#include <algorithm>
#include <array>

#include "base/letters.hpp"
#include "base/scripts.hpp"
#include "base/text.hpp"
#include "document/characters.hpp"

namespace document {
namespace {

bool is_accent(char32_t character) { return character >= U'\u0300' && character <= U'\u036F'; }

/// Of a stretch that has no ASCII.
std::string without_rare_characters(std::string_view text) {
    constexpr std::u32string_view unseen =
        U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0F\uFEFF";
    // In other scripts and in emoji, these say how the characters join, break or run.
    constexpr std::u32string_view shaping = U"\u200B\u200C\u200D\u200E\u200F\uFE0F";
    constexpr std::u32string_view rare =
        U"\u2007\u2009\u202F\u2002\u2003\u200A\u2010\u2011\u2028\u2029";
    constexpr std::u32string_view common = U"\u00A0\u00A0\u00A0   --  ";
    static_assert(rare.size() == common.size());
    std::string plain;
    bool in_other_script = false;
    while (!text.empty()) {
        const char32_t character = base::take_character(text);
        if (rare.contains(character)) {
            plain += base::encode(common.substr(rare.find(character), 1));
            in_other_script = false;
        } else if (!unseen.contains(character)) {
            plain += base::encode({&character, 1});
            in_other_script = !fonts_have(character) && !is_accent(character);
        } else if (in_other_script && shaping.contains(character)) {
            plain += base::encode({&character, 1});
        }
    }
    return plain;
}

std::string with_common_characters(std::string_view text) {
    std::string plain(base::take_ascii(text));
    while (!text.empty()) {
        // An accent may belong to the letter before.
        const auto start = plain.size() - std::min<std::size_t>(plain.size(), 1);
        plain += without_rare_characters(base::take_while(text, std::not_fn(base::is_ascii)));
        plain.replace(start, std::string::npos, base::composed(plain.substr(start)));
        plain += base::take_ascii(text);
    }
    return plain;
}

/// A no-break space is meant only in running text. In markup or a heading it comes from pasting.
void loosen_spaces(std::u32string& text) {
    constexpr std::u32string_view markup = U" \t\u00A0#>-*+[]x.0123456789";
    bool in_opening = true;
    bool in_braces = false;
    bool in_fence = false;
    bool in_heading = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto& c = text[at];
        if (in_opening && std::u32string_view(text).substr(at).starts_with(U"```"))
            in_fence = !in_fence;
        const bool in_number = at > 0 && text[at - 1] >= '0' && text[at - 1] <= '9';
        in_heading = c != '\n' && (in_heading || (in_opening && c == '#'));
        const bool is_markup = (in_opening && !in_number) || in_braces || in_fence ||
                               std::u32string_view(text).substr(at + 1).starts_with(U"{#");
        if (c == U'\u00A0' && (is_markup || in_heading)) c = ' ';
        in_opening = c == '\n' || (in_opening && markup.contains(c));
        in_braces = c == '{' || (in_braces && c != '}' && c != '\n');
    }
}

/// Markdown takes only straight quotes around a caption: `](cart.png "The cart")`.
void straighten_captions(std::u32string& text) {
    constexpr std::u32string_view curly = U"“”„";
    std::size_t opening = 0;
    bool in_address = false;
    for (std::size_t at = 1; at < text.size(); ++at) {
        const char32_t c = text[at];
        if (c == '(' && text[at - 1] == ']') in_address = true;
        if (in_address && opening == 0 && text[at - 1] == ' ' && curly.contains(c)) opening = at;
        const bool closes = c == ')' && opening > 0 && curly.contains(text[at - 1]);
        if (closes) text[opening] = text[at - 1] = '"';
        if (closes || c == '\n' || c == '"' || (c == ')' && opening == 0)) {
            opening = 0;
            in_address = false;
        }
    }
}

/// Few files have a no-break space or a curly quote, and the others need not be decoded.
bool may_need_mending(std::string_view text) {
    constexpr std::u32string_view suspects = U"\u00A0“”„";
    for (base::take_ascii(text); !text.empty(); base::take_ascii(text)) {
        if (suspects.contains(base::take_character(text))) return true;
    }
    return false;
}

}  // namespace

std::string standard_spelling(std::string_view markdown) {
    auto text = with_common_characters(markdown);
    if (!may_need_mending(text)) return text;
    auto characters = base::decode(text);
    loosen_spaces(characters);
    straighten_captions(characters);
    return base::encode(characters);
}

std::string standard_path(std::string_view path) {
    auto text = with_common_characters(path);
    std::ranges::replace(text, '\\', '/');
    return text;
}

std::string path_key(std::string_view path) {
    auto text = base::decode(standard_path(path));
    std::ranges::transform(text, text.begin(), base::small_letter);
    return base::encode(text);
}

}  // namespace document

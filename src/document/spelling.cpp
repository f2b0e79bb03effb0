#include "document/spelling.hpp"

#include <algorithm>
#include <array>

#include "base/letters.hpp"
#include "base/text.hpp"
#include "document/characters.hpp"

namespace document {
namespace {

struct Accent {
    char32_t mark;
    std::string_view bare;
    std::u32string_view accented;
};

constexpr auto accents = std::to_array<Accent>({
    {0x0300, "AEIOUaeiou", U"ÀÈÌÒÙàèìòù"},
    {0x0301, "AEIOUYaeiouyCcLlNnRrSsZz", U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź"},
    {0x0302, "AEIOUaeiouCcGgHhJjSsWwYy", U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
    {0x0303, "ANOanoIiUu", U"ÃÑÕãñõĨĩŨũ"},
    {0x0304, "AaEeIiOoUu", U"ĀāĒēĪīŌōŪū"},
    {0x0306, "AaEeGgIiOoUu", U"ĂăĔĕĞğĬĭŎŏŬŭ"},
    {0x0307, "CcEeGgIZz", U"ĊċĖėĠġİŻż"},
    {0x0308, "AEIOUaeiouyY", U"ÄËÏÖÜäëïöüÿŸ"},
    {0x030A, "AaUu", U"ÅåŮů"},
    {0x030B, "OoUu", U"ŐőŰű"},
    {0x030C, "CcDdEeLlNnRrSsTtZz", U"ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
    {0x0326, "SsTt", U"ȘșȚț"},
    {0x0327, "CcGgKkLlNnRrSsTt", U"ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
    {0x0328, "AaEeIiUu", U"ĄąĘęĮįŲų"},
});

/// Adds a character, or puts it on the letter before if it is an accent that goes there.
void append_composed(std::string& text, char32_t character) {
    const auto accent = std::ranges::find(accents, character, &Accent::mark);
    if (accent != accents.end() && !text.empty() && accent->bare.contains(text.back())) {
        character = accent->accented[accent->bare.find(text.back())];
        text.pop_back();
    }
    text += base::encode({&character, 1});
}

std::string with_common_characters(std::string_view text) {
    constexpr std::u32string_view unseen =
        U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0F\uFEFF";
    // In other scripts and in emoji, these say how the characters join, break or run.
    constexpr std::u32string_view shaping = U"\u200B\u200C\u200D\u200E\u200F\uFE0F";
    constexpr std::u32string_view rare =
        U"\u2007\u2009\u202F\u2002\u2003\u200A\u2010\u2011\u2028\u2029";
    constexpr std::u32string_view common = U"\u00A0\u00A0\u00A0   --  ";
    static_assert(rare.size() == common.size());
    std::string plain(base::take_ascii(text));
    bool in_other_script = false;
    while (!text.empty()) {
        const char32_t character = base::take_character(text);
        if (rare.contains(character)) {
            plain += base::encode(common.substr(rare.find(character), 1));
            in_other_script = false;
        } else if (!unseen.contains(character)) {
            append_composed(plain, character);
            in_other_script =
                !fonts_have(character) && !std::ranges::contains(accents, character, &Accent::mark);
        } else if (in_other_script && shaping.contains(character)) {
            plain += base::encode({&character, 1});
        }
        const auto ascii = base::take_ascii(text);
        plain += ascii;
        in_other_script = in_other_script && ascii.empty();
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

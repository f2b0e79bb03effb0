#include "expr/keyboards.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace expr {
namespace {

struct Spelling {
    std::u32string_view characters;
    std::string_view plain;
};

constexpr auto spellings = std::to_array<Spelling>({
    {U"−–—‐‑‒―﹣ー˗➖", "-"},
    {U"×∗✕✖", "*"},
    {U"⋅∙•", "·"},
    {U"…", "..."},
    {U"÷∕⁄➗", "/"},
    {U"\u066B。｡", "."},
    {U"\u060C、", ","},
    {U"\u066A﹪", "%"},
    {U"\u066C’‘ʼ′´`", "'"},
    {U"″”", "\""},
    {U"[{", "("},
    {U"]}", ")"},
    {U"ˆ", "^"},
    // A line or a dot over a digit that recurs.
    {U"\u0304\u0307", "\u0305"},
    {U"≈≃~", "="},
    {U"\t\n\r\u00A0\u2002\u2003\u2007\u2009\u200A\u202F\u3000", " "},
    // Invisible marks that come with pasted and right-to-left text.
    {U"\u00AD\u061C\u200B\u200C\u200D\u200E\u200F\u202A\u202B\u202C\u2060\u2066\u2067\u2068"
     U"\u2069\uFE0F\uFEFF",
     ""},
});

constexpr std::u32string_view fractions = U"½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞⅒";
constexpr std::string_view fractions_plain =
    "1/2,1/3,2/3,1/4,3/4,1/5,2/5,3/5,4/5,1/6,5/6,1/8,3/8,5/8,7/8,1/10";

/// The zero of each script whose keyboards type their own digits, and of subscripts, for log₁₀.
constexpr auto script_zeros =
    std::to_array<char32_t>({0x0660, 0x06F0, 0x0966, 0x09E6, 0x0A66, 0x0AE6, 0x0B66, 0x0BE6, 0x0C66,
                             0x0CE6, 0x0D66, 0x0E50, 0x0ED0, 0x0F20, 0x1040, 0x17E0, 0x2080});

constexpr std::u32string_view superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
constexpr std::string_view superscripts_plain = "0123456789-+";

std::string plain_spelling(char32_t character) {
    constexpr char32_t full_width_offset = U'！' - U'!';
    if (character >= U'！' && character <= U'～') character -= full_width_offset;
    if (character >= U'A' && character <= U'Z') character += U'a' - U'A';
    for (const char32_t zero : script_zeros) {
        if (character >= zero && character <= zero + 9) character = U'0' + (character - zero);
    }
    const auto found = std::ranges::find_if(
        spellings, [&](const Spelling& entry) { return entry.characters.contains(character); });
    return found == spellings.end() ? base::encode({&character, 1}) : std::string(found->plain);
}

}  // namespace

std::string normalise_keys(std::string_view typed) {
    std::string text;
    bool raised = false;
    for (const char32_t character : base::decode(typed)) {
        const auto superscript = superscripts.find(character);
        const bool is_raised = superscript != std::u32string_view::npos;
        if (is_raised != raised) text += is_raised ? "^(" : ")";
        raised = is_raised;
        if (is_raised) {
            text += superscripts_plain[superscript];
        } else if (const auto at = fractions.find(character); at != std::u32string_view::npos) {
            // Outside a mixed number it needs brackets, or 10^½ would be half of 10^1.
            const std::string fraction(base::split(fractions_plain, ',').at(at));
            const bool is_mixed =
                !base::trim(text).empty() && base::is_digit(base::trim(text).back());
            text += is_mixed ? " " + fraction : "(" + fraction + ")";
        } else if (character == U'*' && text.ends_with('*')) {
            text.back() = '^';
        } else {
            text += plain_spelling(character);
        }
    }
    return raised ? text + ")" : text;
}

}  // namespace expr

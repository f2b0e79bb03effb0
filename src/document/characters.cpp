#include "document/characters.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <set>

#include "base/text.hpp"

namespace document {
namespace {

struct CharacterRange {
    char32_t first;
    char32_t last;
};

constexpr auto font_ranges = std::to_array<CharacterRange>({
#include "document/characters.inc"
});

/// A control code, or one for private use, such as a word processor's Symbol font leaves behind.
bool has_no_shape(char32_t character) {
    const bool is_control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool is_private = (character >= 0xE000 && character <= 0xF8FF) || character >= 0xF0000;
    return (is_control && character != '\t') || is_private || character == U'\uFFFD';
}

std::string name_character(char32_t character) {
    std::array<char, 12> code{};
    const int length =
        std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(character));
    return {code.data(), static_cast<std::size_t>(length)};
}

/// Goes past printable ASCII, which the fonts have, as far as the next link.
void skip_plain_characters(std::string_view& text) {
    base::take_while(text, [](char c) { return c >= ' ' && c <= '~' && c != ']'; });
}

}  // namespace

bool fonts_have(char32_t character) {
    return std::ranges::any_of(font_ranges, [&](const CharacterRange& range) {
        return character >= range.first && character <= range.last;
    });
}

void check_characters(std::string_view source, const base::Reporter& report) {
    constexpr std::size_t most_named = 5;
    std::set<char32_t> seen;
    int line = 0;
    for (auto text : base::split(source, '\n')) {
        ++line;
        std::string names;
        std::size_t count = 0;
        for (skip_plain_characters(text); !text.empty(); skip_plain_characters(text)) {
            // The address of a link or a picture is not shown.
            if (base::take(text, "](")) {
                base::take_while(text, [](char c) { return c != ')' && c != '"'; });
                continue;
            }
            const char32_t character = base::take_character(text);
            if (!has_no_shape(character) || !seen.insert(character).second) continue;
            if (++count <= most_named) names += (count > 1 ? ", " : "") + name_character(character);
        }
        if (count > most_named) names += " and " + std::to_string(count - most_named) + " more";
        if (count > 0) report(line, "No font can be relied on to show " + names + ".");
    }
}

}  // namespace document

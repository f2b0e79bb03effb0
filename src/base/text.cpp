#include "base/text.hpp"

#include <utf8proc.h>

#include <array>
#include <bit>

namespace base {

char32_t take_character(std::string_view& text) {
    constexpr char32_t replacement = 0xFFFD;
    constexpr std::array<char32_t, 5> smallest_of_length{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) return lead;
    if (length == 1 || length > 4) return replacement;

    char32_t character = lead & (0x7FU >> length);
    for (int index = 1; index < length; ++index) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement;
        character = (character << 6) | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    const bool valid = character >= smallest_of_length[length] && character <= 0x10FFFF;
    return valid && !surrogate ? character : replacement;
}

std::string_view take_ascii(std::string_view& text) {
    return take_while(text, [](char c) { return is_ascii(c); });
}

std::u32string decode(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += take_character(text);
    return characters;
}

std::string encode(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        if (character < 0x80) {
            text += static_cast<char>(character);
            continue;
        }
        const int trailing = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
        text += static_cast<char>((0xFF80U >> trailing) | (character >> (6 * trailing)));
        for (int index = trailing - 1; index >= 0; --index) {
            text += static_cast<char>(0x80 | ((character >> (6 * index)) & 0x3F));
        }
    }
    return text;
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    constexpr std::size_t usual_parts = 8;
    std::vector<std::string_view> parts;
    parts.reserve(usual_parts);
    while (true) {
        const auto end = text.find(separator);
        parts.push_back(trim(text.substr(0, end)));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

bool take(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

bool take_ending(std::string_view& text, std::string_view words) {
    if (text.empty() || !words.contains(text.back())) return false;
    for (const auto word : split(words, ',')) {
        if (word.empty() || !text.ends_with(word) || text.size() == word.size()) continue;
        const auto before = text.substr(0, text.size() - word.size());
        if (is_letter(word.front()) && is_letter(before.back())) continue;
        text = trim(before);
        return true;
    }
    return false;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = is_letter(c) ? static_cast<char>(c | ('a' - 'A')) : c;
    return lower;
}

std::string capitalised(std::string text) {
    if (!text.empty() && is_letter(text.front())) text.front() &= ~('a' - 'A');
    return text;
}

std::string quote(std::string_view text) { return "“" + std::string(text) + "”"; }

std::string shorten(std::string_view text) {
    constexpr std::size_t longest = 40;
    auto rest = text;
    for (std::size_t count = 0; count < longest && !rest.empty(); ++count) take_cluster(rest);
    return encode(decode(text.substr(0, text.size() - rest.size()))) + (rest.empty() ? "" : "…");
}

std::string listed(std::span<const std::string> words, std::string_view before_last) {
    std::string list;
    for (const auto& word : words) {
        if (&word != words.data()) list += &word == &words.back() ? before_last : ", ";
        list += word;
    }
    return list;
}

std::string_view take_cluster(std::string_view& text) {
    // More than any script needs, so that a pile of accents cannot be of any length.
    constexpr int most_characters = 32;
    const auto whole = text;
    utf8proc_int32_t state = 0;
    auto last = static_cast<utf8proc_int32_t>(take_character(text));
    for (int count = 1; count < most_characters && !text.empty(); ++count) {
        auto rest = text;
        const auto next = static_cast<utf8proc_int32_t>(take_character(rest));
        if (utf8proc_grapheme_break_stateful(last, next, &state)) break;
        last = next;
        text = rest;
    }
    return whole.substr(0, whole.size() - text.size());
}

}  // namespace base

#include "base/letters.hpp"

#include <utf8proc.h>

#include <bit>
#include <cstdlib>

namespace base {

char32_t small_letter(char32_t character) {
    return utf8proc_tolower(static_cast<utf8proc_int32_t>(character));
}

bool is_part_of_word(char32_t character) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

std::string folded(std::string_view text) {
    std::string result(text);
    auto* mapped =
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(result.c_str()));
    if (mapped != nullptr) result = reinterpret_cast<const char*>(mapped);
    std::free(mapped);
    return result;
}

char32_t without_accent(char32_t character) {
    // Unicode counts these as letters of their own, but people type them as the nearest.
    constexpr std::u32string_view unlike = U"æðøþßđħıĳĸŀłŉŋœŧſ";
    constexpr std::u32string_view nearest = U"adotsdhiikllnnots";
    static_assert(unlike.size() == nearest.size());
    if (unlike.contains(character)) return nearest[unlike.find(character)];

    // In other alphabets a mark makes another letter, as й is not и.
    constexpr char32_t cyrillic = 0x400;
    if (character >= cyrillic && (character < 0x1E00 || character > 0x1FFF)) return character;

    constexpr auto options =
        std::bit_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
    utf8proc_int32_t bare = 0;
    const auto length = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), &bare, 1,
                                                options, nullptr);
    return length == 1 ? bare : character;
}

}  // namespace base

#include "base/letters.hpp"

#include <utf8proc.h>

#include <cstdlib>

namespace base {

char32_t small_letter(char32_t character) {
    return utf8proc_tolower(static_cast<utf8proc_int32_t>(character));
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
    constexpr std::string_view from_a_grave =
        "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
        "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
        "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    if (character < U'À' || character - U'À' >= from_a_grave.size()) return character;
    const char plain = from_a_grave[character - U'À'];
    return plain == ' ' ? character : static_cast<char32_t>(plain);
}

}  // namespace base

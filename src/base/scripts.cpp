#include "base/scripts.hpp"

#include <utf8proc.h>

#include <cstdlib>

namespace base {
namespace {

const utf8proc_property_t& unicode_facts(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

/// Korean is as wide as Chinese, but has spaces.
bool is_set_solid(char32_t character) {
    const bool is_hangul = character >= U'가' && character <= U'힣';
    return columns_of(character) == 2 && !is_hangul;
}

}  // namespace

std::string composed(std::string_view text) {
    std::string result(text);
    auto* joined = utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(result.c_str()));
    if (joined != nullptr) result = reinterpret_cast<const char*>(joined);
    std::free(joined);
    return result;
}

Writing writing_of(char32_t character) {
    const auto& facts = unicode_facts(character);
    if (facts.category == UTF8PROC_CATEGORY_CF) return Writing::none;
    if (facts.bidi_class == UTF8PROC_BIDI_CLASS_R || facts.bidi_class == UTF8PROC_BIDI_CLASS_AL)
        return Writing::right_to_left;
    if (facts.category < UTF8PROC_CATEGORY_LU || facts.category > UTF8PROC_CATEGORY_LO)
        return Writing::none;
    return is_set_solid(character) ? Writing::unspaced : Writing::left_to_right;
}

bool may_break_between(char32_t before, char32_t after) {
    if (before == U'\u200B') return true;
    if (!is_set_solid(before) && !is_set_solid(after)) return false;
    const auto left = unicode_facts(before).category;
    const auto right = unicode_facts(after).category;
    const bool opens = left == UTF8PROC_CATEGORY_PS || left == UTF8PROC_CATEGORY_PI;
    const bool closes = right == UTF8PROC_CATEGORY_PE || right == UTF8PROC_CATEGORY_PF ||
                        right == UTF8PROC_CATEGORY_PO || right == UTF8PROC_CATEGORY_LM;
    return !opens && !closes && before != U'\u00A0' && after != U'\u00A0';
}

int columns_of(char32_t character) {
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

}  // namespace base

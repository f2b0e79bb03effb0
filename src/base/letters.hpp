// Letter case and accents.
#pragma once

#include <string>
#include <string_view>

namespace base {

char32_t small_letter(char32_t character);

/// A letter of any script, a mark that goes with one, or a digit.
bool is_part_of_word(char32_t character);

/// What to compare names by: in any script, case and the way an accent is stored do not count.
std::string folded(std::string_view text);

/// A small letter without its accent or stroke, such as l for ł. Any other character stays.
char32_t without_accent(char32_t character);

}  // namespace base

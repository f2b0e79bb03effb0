// What Unicode says about the characters of any script, as far as setting them in lines needs it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace base {

/// With each accent joined to its letter, where Unicode has a character for the two.
std::string composed(std::string_view text);

enum class Writing : std::uint8_t {
    none,           ///< a digit, space, sign or emoji
    left_to_right,  ///< a letter of a script that has spaces between its words
    right_to_left,  ///< a letter, or a sign that only such a script has
    unspaced,       ///< Chinese and Japanese
};
Writing writing_of(char32_t character);

/// Whether a line may end between two characters that have no space between them.
bool may_break_between(char32_t before, char32_t after);

/// In a terminal: 0, 1 or 2.
int columns_of(char32_t character);

}  // namespace base

// Text files as people save them.
#pragma once

#include <expected>
#include <string>
#include <string_view>

namespace base {

inline constexpr const char* how_to_save_as_utf8 =
    "Open it, choose Save As, and pick the encoding UTF-8 or, in a spreadsheet, “CSV UTF-8”.";

/// A UTF-8 file's text with LF line ends and no byte order mark. No other encoding is guessed at:
/// the result is then a sentence about "The file" that says why it cannot be read, and what to do.
std::expected<std::string, std::string> decode_file(std::string_view bytes);

/// With U+FFFD in place of whatever is not UTF-8.
std::string as_valid_utf8(std::string_view bytes);

}  // namespace base

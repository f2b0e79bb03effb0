#pragma once

#include <string>
#include <string_view>

namespace base {

/// In quotes, with JSON's escapes.
std::string json_string(std::string_view text);

}  // namespace base

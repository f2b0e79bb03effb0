#pragma once

#include <string>
#include <string_view>

namespace document {

/// What "&copy;", "&#169;" or "&#xA9;" stands for. Any other text stays as it is.
std::string entity_text(std::string_view entity);

}  // namespace document

#pragma once

#include <string>
#include <string_view>

namespace document {

/// Markdown would take the asterisks in `{a * b}` for emphasis, so they become times signs.
std::string protect_products(std::string_view source);

}  // namespace document

// The commands that stand for one sign, word or space.
#pragma once

#include <optional>
#include <string_view>

#include "document/tex/math.hpp"

namespace document {

std::optional<Math> symbol_named(std::string_view command);

/// What a character that is typed as itself counts as.
Math symbol_typed(char32_t character);

/// A letter as Unicode has it in blackboard bold ('b'), script ('c') or Fraktur ('f').
char32_t letter_in(char alphabet, char32_t letter);

}  // namespace document

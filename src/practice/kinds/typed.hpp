// A question with fresh numbers, and a number to type.
#pragma once

#include "practice/question.hpp"

namespace practice {

extern const Kind typed_kind;

}  // namespace practice

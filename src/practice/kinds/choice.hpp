// A question with one right option. An answer is an option's id.
#pragma once

#include "course/item_reader.hpp"
#include "practice/question.hpp"

namespace practice {

struct QuizQuestion {
    document::Blocks stem;
    document::Blocks hint;
    std::vector<course::Option> options;
};

extern const Kind choice_kind;

}  // namespace practice

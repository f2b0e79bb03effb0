// A flashcard. Its front is the item's title.
#pragma once

#include "document/blocks.hpp"
#include "practice/question.hpp"

namespace practice {

struct Card {
    document::Blocks back;
};

extern const Kind card_kind;

}  // namespace practice

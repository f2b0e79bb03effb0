// A sheet of generated questions that a seed makes again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "practice/filter.hpp"
#include "practice/question.hpp"

namespace practice {

/// From easy to hard. No type comes twice until all have come once, and no question comes twice at
/// all, so there are fewer than `count` if the types cannot make that many.
std::vector<Asked> make_worksheet(const course::Items& types, const Filter& filter,
                                  std::size_t count, std::uint32_t seed);

}  // namespace practice

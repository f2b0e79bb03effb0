// Lets a course's expressions quote its book of gambits:
//
//     practical = book(practical, stafford, online, Nxc6 dxc6, depth=4)
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "course/vocabulary.hpp"

namespace chess {

/// Read as a Book. A number is put in place of each `book(…)`.
extern const course::DataType book_data;

}  // namespace chess

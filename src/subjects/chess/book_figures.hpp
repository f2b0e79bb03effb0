// Lets a course's expressions quote its book of gambits:
//
//     practical = book(practical, stafford, online, Nxc6 dxc6, depth=4)
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "course/sources.hpp"
#include "subjects/chess/book/book.hpp"

namespace chess {

/// Null if the sources include no book, or a faulty one.
std::shared_ptr<const Book> load_book(std::span<const course::Source> sources,
                                      std::vector<base::Problem>& problems);

/// Puts a number in place of each `book(…)`. No line moves. Returns whether there was any.
bool fill_in_book_figures(std::span<course::Source> sources, const Book& book,
                          std::vector<base::Problem>& problems);

}  // namespace chess

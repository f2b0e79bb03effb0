#pragma once

#include "course/course.hpp"
#include "course/item_reader.hpp"

namespace course {

/// Checks the places, links, formulas and arithmetic of text whose numbers are worked out.
class Checker {
public:
    const Course& course;
    base::Reporter report;
    int seeds = 0;  ///< how many sets of fresh numbers to try
    bool is_notes = false;

    /// Without the blocks that it holds.
    void block(const document::Block& one) const;
    void blocks(std::span<const document::Block> all) const;
    void text(const document::Text& words, int line) const;
    void options(std::span<const Option> all, int line) const;
};

}  // namespace course

#pragma once

#include <string_view>
#include <vector>

#include "course/course.hpp"

namespace course {

/// Everything wrong with a course, in file and line order: what loading found, and bad ids, dead
/// links, unknown call-outs and labs, bad formulas and arithmetic that does not work as printed.
std::vector<base::Problem> validate(const Course& course);

void sort_problems(std::vector<base::Problem>& problems);

/// Checks the place, links, formulas and arithmetic of one block whose numbers are worked out.
void validate_text(const document::Block& block, const Course& course,
                   const base::Reporter& report);

/// Checks that a block has a well-formed id.
void validate_id(const document::Block& block, const base::Reporter& report);

/// Whether a link may be followed: a route or a web address, and so never a script.
bool is_safe_link(std::string_view link);

}  // namespace course

#pragma once

#include "course/course.hpp"

namespace course {

/// Everything wrong with a course, in file and line order: what loading found, and bad ids, dead
/// links, unknown call-outs and labs, bad formulas and arithmetic that does not work as printed.
/// A question with fresh numbers is tried with `seeds` sets of them.
std::vector<base::Problem> check_course(const Course& course, int seeds = 100);

}  // namespace course

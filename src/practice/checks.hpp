#pragma once

#include <vector>

#include "course/course.hpp"

namespace practice {

/// Everything wrong with a course, its practice included. Each drill type is tried with `seeds`
/// sets of numbers.
std::vector<base::Problem> check_course(const course::Course& course, int seeds = 100);

}  // namespace practice

// Which progress on a device belongs to a course that has no written id. Titles and file names
// change, and unrelated folders share them, so the words of the course decide.
#pragma once

#include <string>
#include <string_view>

#include "course/course.hpp"

namespace course {

struct Recognition {
    std::string name;   ///< that its progress is stored under
    std::string known;  ///< with this course as it now is
};

/// `known` has a line for each course that the device has opened: its name and, for some pages, a
/// sample of hashes of their words.
Recognition recognise(const Course& course, std::string_view known);

}  // namespace course

// From a folder to a course, in stages that each hand a value to the next:
//
//     bytes -> text (folder/sources.hpp) -> blocks (document/outline.hpp)
//           -> ids and links (folder/naming.hpp, folder/links.hpp) -> values (document/resolve.hpp)
//
// check.hpp then takes the course.
#pragma once

#include "course/course.hpp"
#include "course/folder/sources.hpp"

namespace course {

/// Loads as much as it can, and lists what is wrong in `problems`.
Course load_course(const FileViews& files, const Vocabulary& vocabulary);

}  // namespace course

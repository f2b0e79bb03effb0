// Turns links to files and to headings into routes and attachments.
#pragma once

#include "course/course.hpp"
#include "course/folder/file_shelf.hpp"

namespace course {

/// A file of Markdown whose blocks are read, and whose numbers are not yet worked out.
struct Draft {
    const Source* source = nullptr;
    Page page;
};

/// Every page has its address.
void follow_links(std::span<Draft> drafts, FileShelf& files, std::vector<base::Problem>& problems);

}  // namespace course

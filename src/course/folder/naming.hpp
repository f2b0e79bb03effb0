// Titles, ids and addresses for what a folder leaves unnamed.
#pragma once

#include "course/folder/links.hpp"

namespace course {

/// For a file that has no title: its name or, for a README or the like, its folder's.
std::string title_from_path(std::string_view path);

/// Of the whole course, if its home page has none.
std::string folder_title(const FileViews& files);

/// Gives each page but the home page an id, and every page its address.
void name_pages(std::span<Draft> drafts, const Vocabulary& vocabulary);

/// For a course that has none written.
std::string derived_id(const Course& course, const FileViews& files);

}  // namespace course

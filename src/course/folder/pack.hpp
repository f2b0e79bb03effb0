// A course's files as one string of bytes, which is how they travel to and from the browser. Each
// file is its path, a zero byte, its length in decimal, a zero byte and its contents.
// tools/course_folder.py writes the same.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "course/folder/sources.hpp"
#include "course/vocabulary.hpp"

namespace course {

std::string pack(const FileViews& files);

/// The files stay where they are. Nothing, if the bytes are cut short or are not a pack.
std::optional<FileViews> unpack(std::string_view bytes);

/// A pack for handing out: without the files that its course does not use, such as a teacher's
/// answers, and without the words of its comments. It is never longer.
std::string without_unused_files(std::string_view bytes, const Vocabulary& vocabulary);

}  // namespace course

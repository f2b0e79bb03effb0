// Sorts out a folder as its author saved it: which files count, as what, and in which order.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/problem.hpp"
#include "base/table.hpp"
#include "course/folder/source_file.hpp"
#include "course/item.hpp"

namespace course {

/// The bytes of a course's files, by their path within its folder.
using Files = std::map<std::string, std::string, std::less<>>;

/// The same where the bytes lie elsewhere, as in a pack, so that no picture is copied.
using FileViews = std::map<std::string, std::string_view, std::less<>>;

inline FileViews views_of(const Files& files) { return {files.begin(), files.end()}; }

/// What a reader of folders adds to the files: the folder's name, and the id that it has had
/// before.
inline constexpr const char* name_file = ".name";
inline constexpr const char* id_file = ".id";

/// Whether a file is read whatever the course says. Any other waits until it is in `wanted_files`.
bool belongs_to_course(std::string_view path);

/// Whether a file or folder of this name is left out, with all that it holds.
bool is_set_aside(std::string_view name);

/// "is too large: the limit is 5 MB", or nothing.
std::string excess_of(const Source& source);

/// The files that can be used, in name order with 2 before 10. The rest are in `problems`.
std::vector<Source> read_sources(const FileViews& files, const base::Table<ItemKind>& kinds,
                                 std::vector<base::Problem>& problems);

}  // namespace course

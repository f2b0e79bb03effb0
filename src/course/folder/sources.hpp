// Sorts out a folder as its author saved it: which files count, as what, and in which order.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/problem.hpp"
#include "base/table.hpp"
#include "course/item.hpp"

namespace course {

/// The bytes of a course's files, by their path within its folder.
using Files = std::map<std::string, std::string, std::less<>>;

/// The same where the bytes lie elsewhere, as in a pack, so that no picture is copied.
using FileViews = std::map<std::string, std::string_view, std::less<>>;

inline FileViews views_of(const Files& files) { return {files.begin(), files.end()}; }

enum class FileKind : std::uint8_t {
    home,
    checklist,
    reference,
    chapter,
    practice,
    data,
    picture,
};

struct Source {
    std::string path;
    FileKind kind = FileKind::home;
    std::string text;           ///< decoded; empty for a picture
    std::string_view bytes;     ///< among the files that it came from
    std::string_view activity;  ///< of a file of practice
};

/// Whether `read_sources` would look at a file, so that a reader of folders may skip all others.
bool belongs_to_course(std::string_view path);

/// Whether a file or folder of this name is left out, with all that it holds.
bool is_set_aside(std::string_view name);

/// The files that can be used, in name order with 2 before 10. The rest are in `problems`.
std::vector<Source> read_sources(const FileViews& files, const base::Table<ItemKind>& kinds,
                                 std::vector<base::Problem>& problems);

}  // namespace course

// What each file of a folder is for. That depends on whether the folder is laid out as a course or
// is a plain one of notes.
#pragma once

#include <expected>
#include <vector>

#include "base/table.hpp"
#include "course/folder/source_file.hpp"
#include "course/item.hpp"

namespace course {

class Roles {
public:
    /// `keys` are the `path_key` of each file.
    Roles(const std::vector<std::string>& keys, const base::Table<ItemKind>& kinds);

    /// Otherwise why it is not read, or nothing if nobody would expect it to be.
    [[nodiscard]] std::expected<FileKind, std::string> kind_of(std::string_view key) const;

    /// Completes a source whose text has been read, which may show its name to be a coincidence.
    void settle(Source& source) const;

private:
    [[nodiscard]] std::string_view activity_of(std::string_view key) const;
    [[nodiscard]] std::string explain_unread() const;

    const base::Table<ItemKind>& kinds_;
    std::string home_;
    /// It has course.md and chapter folders, so other Markdown is a slip.
    bool is_laid_out_ = false;
};

bool is_picture_path(std::string_view key);
bool is_markdown_path(std::string_view key);

}  // namespace course

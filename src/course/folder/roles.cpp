#include "course/folder/roles.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "document/spelling.hpp"

namespace course {
namespace {

std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// Whether its first lines have an id, as the title of a course's own page does.
bool opens_with_id(std::string_view text) {
    text = base::trim(text);
    return !text.starts_with("---") && text.substr(0, text.find("\n\n")).contains("{#");
}

/// A lecturer's own quiz.md may be only a page of questions.
bool looks_like_practice(std::string_view text) {
    const auto lowered = base::lower_case(text);
    return std::ranges::any_of(base::split("{# level= topic= [x]", ' '),
                               [&](auto sign) { return lowered.contains(sign); });
}

}  // namespace

bool is_picture_path(std::string_view key) {
    return key.ends_with(".png") || key.ends_with(".jpg") || key.ends_with(".jpeg");
}

bool is_markdown_path(std::string_view key) {
    return key.ends_with(".md") || key.ends_with(".markdown");
}

Roles::Roles(const std::vector<std::string>& keys, const base::Table<ItemKind>& kinds)
    : kinds_(kinds) {
    for (const auto* name : {"index.md", "readme.md", "course.md"}) {
        if (std::ranges::contains(keys, std::string(name))) home_ = name;
    }
    is_laid_out_ = home_ == "course.md" && std::ranges::any_of(keys, [](const auto& key) {
                       return key.ends_with("/chapter.md");
                   });
}

std::string_view Roles::activity_of(std::string_view key) const {
    for (const auto* kind : kinds_) {
        if (file_name(key) == std::string(kind->activity) + ".md") return kind->activity;
    }
    return {};
}

std::string Roles::explain_unread() const {
    std::vector<std::string> in_chapters{"chapter.md"};
    for (const auto* kind : kinds_) {
        if (kind->claims == nullptr) in_chapters.push_back(std::string(kind->activity) + ".md");
    }
    return "The file is not read. A course has course.md and checklist.md, a folder called pages, "
           "and chapter folders with " +
           base::listed(in_chapters, " and ") +
           ". To keep another file here, start its name with _.";
}

std::expected<FileKind, std::string> Roles::kind_of(std::string_view key) const {
    using enum FileKind;
    const auto name = file_name(key);
    const bool has_course_file = home_ == "course.md";
    if (key == home_) return home;
    if (is_picture_path(key)) return picture;
    if (key.starts_with("data/") && has_course_file && belongs_to_course(key)) return data;
    if (key.starts_with("data/") && key.ends_with(".tsv")) return data;
    if (name.ends_with(".md.txt"))
        return std::unexpected("The file is not read. Take .txt off the end of its name.");
    if (!is_markdown_path(key)) return linked;
    if (has_course_file && !key.ends_with(".md")) return std::unexpected("");
    if (key == "checklist.md") return checklist;
    if (key.starts_with("pages/")) return reference;
    if (!activity_of(key).empty()) return practice;
    if (name == "license.md" || name == "licence.md" || (name == "readme.md" && has_course_file))
        return std::unexpected("");
    if (is_laid_out_ && !key.ends_with("/chapter.md")) return std::unexpected(explain_unread());
    return chapter;
}

void Roles::settle(Source& source) const {
    const auto key = document::path_key(source.path);
    const bool has_course_file = home_ == "course.md";
    const bool is_practice = source.kind == FileKind::practice;
    const bool is_checklist = source.kind == FileKind::checklist;
    if (!has_course_file && ((is_practice && !looks_like_practice(source.text)) ||
                             (is_checklist && !source.text.contains("{#")))) {
        source.kind = FileKind::chapter;
    } else if (is_practice) {
        source.activity = activity_of(key);
        source.dialect = document::Dialect::practice;
    } else if (has_course_file && opens_with_id(source.text) &&
               (source.kind != FileKind::chapter || key.ends_with("/chapter.md"))) {
        source.dialect = document::Dialect::page;
    }
}

}  // namespace course

#include "course/folder/naming.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "document/ids.hpp"
#include "document/spelling.hpp"

namespace course {
namespace {

std::string in_words(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (!name.contains(' ')) std::ranges::replace(name, '-', ' ');
    return base::capitalised(std::string(base::trim(name)));
}

std::string added_text(const FileViews& files, const char* name) {
    constexpr std::size_t longest = 200;
    const auto found = files.find(name);
    return found == files.end()
               ? ""
               : document::standard_path(base::as_valid_utf8(found->second.substr(0, longest)));
}

}  // namespace

std::string title_from_path(std::string_view path) {
    auto names = base::split(path.substr(0, path.rfind('.')), '/');
    const auto last = base::lower_case(names.back());
    if (names.size() > 1 && (last == "readme" || last == "index" || last == "chapter"))
        names.pop_back();
    return in_words(std::string(names.back()));
}

std::string folder_title(const FileViews& files) {
    const auto title = in_words(added_text(files, name_file));
    return title.empty() ? "Notes" : title;
}

void name_pages(std::span<Draft> drafts, const Vocabulary& vocabulary) {
    document::IdMaker chapters;
    document::IdMaker others;
    for (const auto* route : vocabulary.routes) others.reserve(std::string(route->name));
    const auto ids_for = [&](const Draft& draft) -> auto& {
        return draft.source->kind == FileKind::chapter ? chapters : others;
    };
    for (const auto& draft : drafts) ids_for(draft).reserve(draft.page.id());
    int number = 0;
    for (auto& draft : drafts) {
        auto& page = draft.page;
        const auto kind = draft.source->kind;
        if (page.id().empty() && kind != FileKind::home) {
            // A repeated title takes in its file's name, which lasts better than a count.
            const auto title = document::written_title(page.heading.text);
            page.heading.id = document::id_from(title);
            if (!ids_for(draft).reserve(page.id()))
                page.heading.id = ids_for(draft).make(title + " " + title_from_path(page.file));
        }
        page.address = kind == FileKind::home ? "#/" : "#/" + page.id();
        if (kind == FileKind::checklist) page.address = "#/checklist";
        if (kind != FileKind::chapter) continue;
        page.address = "#/read/" + page.id();
        page.number = ++number;
    }
}

std::string derived_id(const Course& course, const FileViews& files) {
    if (const auto earlier = added_text(files, id_file);
        !earlier.empty() &&
        earlier.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos)
        return earlier;
    auto id = document::id_from(course.home.title());
    // Half the folders in the world are called "notes".
    if (!course.home.has_title && !course.chapters.empty())
        id += "-" + base::short_hash(course.chapters.front().id());
    return id;
}

}  // namespace course

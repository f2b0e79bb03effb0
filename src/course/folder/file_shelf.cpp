#include "course/folder/file_shelf.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "course/route.hpp"
#include "document/spelling.hpp"

namespace course {
namespace {

/// Empty if it leads out of the course's folder.
std::optional<std::string> follow_path(std::string_view address, std::string_view from) {
    const auto folder = address.starts_with('/') ? "" : from.substr(0, from.rfind('/') + 1);
    const auto whole = document::path_key(std::string(folder) + std::string(address));
    std::string path;
    for (const auto part : base::split(whole, '/')) {
        if (part == "..") {
            if (path.empty()) return std::nullopt;
            path.erase(path.rfind('/'));
        } else if (!part.empty() && part != ".") {
            path += "/" + std::string(part);
        }
    }
    return path;
}

}  // namespace

FileShelf::FileShelf(std::span<const Source> sources) {
    for (const auto& source : sources) files_[follow_path(source.path, "").value_or("")] = &source;
}

std::expected<const Source*, std::string> FileShelf::find(std::string_view address,
                                                          std::string_view from) {
    const auto path =
        follow_path(percent_decode(address.substr(0, address.find_first_of("?#"))), from);
    if (!path || address.contains(':') || address.starts_with("//"))
        return std::unexpected("is outside the course. Copy it into the course’s folder");
    // A site generator's links leave off the ending, and a code host shows a folder's README.
    const auto stem = path->ends_with(".html") ? path->substr(0, path->size() - 5) : *path;
    for (const auto& key :
         {follow_path(percent_decode(address), from).value_or(""), *path, stem + ".md",
          stem + "/readme.md", stem + "/index.md", stem + "/chapter.md", stem + "/course.md"}) {
        if (const auto file = files_.find(key); file != files_.end()) return file->second;
    }
    if (std::ranges::any_of(base::split(*path, '/'), is_set_aside))
        return std::unexpected("is set aside, since a name in its path starts with ., _ or ~");
    if (!path->empty() && !belongs_to_course(*path)) wanted.insert(path->substr(1));
    return std::unexpected("was not found. Its address starts from this file’s folder");
}

FileShelf::Found FileShelf::picture_in(const Source* source) {
    if (const auto excess = excess_of(*source); !excess.empty()) return std::unexpected(excess);
    if (!pictures_.contains(source)) {
        pictures_[source] =
            document::read_picture(source->bytes).transform([&](document::Picture picture) {
                used.insert(source);
                picture.file = source->path;
                return std::make_shared<const document::Picture>(std::move(picture));
            });
    }
    return pictures_[source];
}

void FileShelf::attach_pictures(document::Document& whole, const base::Reporter& report) {
    document::edit_blocks(whole, [&](document::Block& block) {
        if (block.kind != document::BlockKind::picture) return;
        const auto name = "The picture " + base::quote(base::shorten(block.source));
        const auto found = find(block.source, report.file).and_then([&](const Source* source) {
            return picture_in(source);
        });
        if (!found) report(block.line, name + " " + found.error() + ".");
        if (block.text.empty())
            report(block.line, name + " needs words between its [ ] for those who cannot see it.");
        block.picture = found.value_or(nullptr);
    });
}

}  // namespace course

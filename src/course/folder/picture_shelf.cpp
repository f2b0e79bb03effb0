#include "course/folder/picture_shelf.hpp"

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

PictureShelf::PictureShelf(std::span<const Source> sources) {
    for (const auto& source : sources) {
        if (source.kind == FileKind::picture)
            files_[follow_path(source.path, "").value_or("")] = &source;
    }
}

PictureShelf::Found PictureShelf::find(std::string_view address, std::string_view from) {
    const auto path = follow_path(percent_decode(address), from);
    if (!path || address.contains(':'))
        return std::unexpected("is outside the course. Copy it into the course’s folder");
    const auto file = files_.find(*path);
    if (file == files_.end()) {
        return std::unexpected(belongs_to_course(path->substr(path->rfind('/') + 1))
                                   ? "was not found. Its address starts from this file’s folder"
                                   : "should be a .png or .jpg file");
    }
    if (!read_.contains(*path)) {
        read_[*path] =
            document::read_picture(file->second->bytes).transform([&](document::Picture picture) {
                picture.file = file->second->path;
                return std::make_shared<const document::Picture>(std::move(picture));
            });
    }
    return read_[*path];
}

bool PictureShelf::is_shown(const Source& source) const {
    const auto found = read_.find(follow_path(source.path, "").value_or(""));
    return found != read_.end() && found->second.has_value();
}

void PictureShelf::attach(document::Blocks& blocks, const base::Reporter& report) {
    for (auto& block : blocks) {
        attach(block.children, report);
        if (block.kind != document::BlockKind::picture) continue;
        const auto name = "The picture " + base::quote(base::shorten(block.source));
        const auto found = find(block.source, report.file);
        if (!found) report(block.line, name + " " + found.error() + ".");
        if (block.text.empty()) {
            report(block.line, name + " needs words between its [ ] for those who cannot see it.");
        }
        block.picture = found.value_or(nullptr);
    }
}

void PictureShelf::attach(document::Document& whole, const base::Reporter& report) {
    attach(whole.heading.children, report);
    attach(whole.lead, report);
    for (auto& section : whole.sections) {
        attach(section.heading.children, report);
        attach(section.blocks, report);
    }
}

}  // namespace course

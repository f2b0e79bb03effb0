#pragma once

#include <expected>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>

#include "course/folder/sources.hpp"
#include "document/outline.hpp"
#include "document/picture.hpp"

namespace course {

/// The files that pictures and links lead to. A picture is read when it is first shown.
class FileShelf {
public:
    explicit FileShelf(std::span<const Source> sources);

    /// An address starts from the file `from`. The error completes "The picture …" or "The link …".
    std::expected<const Source*, std::string> find(std::string_view address, std::string_view from);

    /// Gives each picture block its picture.
    void attach_pictures(document::Document& whole, const base::Reporter& report);

    std::set<const Source*> used;
    std::set<std::string>
        wanted;  ///< the keys of files that were looked for, and may not have been read

private:
    using Found = std::expected<std::shared_ptr<const document::Picture>, std::string>;
    Found picture_in(const Source* source);

    std::map<std::string, const Source*> files_;
    std::map<const Source*, Found> pictures_;
};

}  // namespace course

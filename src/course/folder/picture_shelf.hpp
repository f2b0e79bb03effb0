#pragma once

#include <expected>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "course/folder/sources.hpp"
#include "document/outline.hpp"
#include "document/picture.hpp"

namespace course {

/// A course's pictures. Each is read when it is first shown, and then shared.
class PictureShelf {
public:
    explicit PictureShelf(std::span<const Source> sources);

    /// Gives each picture block its picture, whose address starts from the reporter's file.
    void attach(document::Document& whole, const base::Reporter& report);

    /// Whether a picture block has been given this file.
    [[nodiscard]] bool is_shown(const Source& source) const;

private:
    using Found = std::expected<std::shared_ptr<const document::Picture>, std::string>;
    void attach(document::Blocks& blocks, const base::Reporter& report);
    Found find(std::string_view address, std::string_view from);

    std::map<std::string, const Source*> files_;
    std::map<std::string, Found> read_;
};

}  // namespace course

// PNG, JPEG, GIF and SVG files. Only their size and soundness are read here: the browser decodes
// them.
#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>

namespace document {

struct Picture {
    std::size_t width = 0;  ///< in pixels, the right way up
    std::size_t height = 0;
    std::string file;  ///< its path in the course, by which the page asks for its bytes
};

/// Goes by the contents, whatever the file is called. The error completes "The picture …".
std::expected<Picture, std::string> read_picture(std::string_view bytes);

}  // namespace document

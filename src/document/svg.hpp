// An SVG file. The browser shows it as a picture, in which nothing runs and nothing is fetched.
#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>

namespace document {

struct SvgSize {
    std::size_t width = 0;  ///< in pixels
    std::size_t height = 0;
};

/// Its size, if a browser could show all of it. The error completes "The picture …".
std::expected<SvgSize, std::string> read_svg(std::string_view text);

}  // namespace document
